import type { ReactNode } from "react";
import type { Deal } from "../../../lab/playtest/playtest.types.ts";
import type { About, MatchOption } from "../../../lang/about.types.ts";
import { seatCounts } from "../../match/seating.ts";
import { settleSetup, valuesOf } from "../../match/setup.ts";
import { useSettings } from "../../settings/settings.tsx";
import { inLanguage } from "../../words/languages.ts";
import { Select, Toggle } from "../ui/fields.tsx";
import { usePlaytestWords } from "./words.ts";

/** As much of a deal as still fits the game. An option that stands at its default is left unsaid. */
export function settleDeal(about: About, { seed, ...wishes }: Deal): Deal {
  const { seating, params } = settleSetup(about, "", [wishes]);
  const set = about.options.filter((option) => params[option.id] !== valuesOf(option)[option.default]);
  return { seed, players: seating.length, params: Object.fromEntries(set.map(({ id }) => [id, params[id] ?? false])) };
}

interface DealProps {
  readonly about: About;
  readonly deal: Deal;
  onChange(deal: Deal): void;
}

/** The seed, the number of seats, and the game's options. */
export function DealFields({ about, deal, onChange }: DealProps): ReactNode {
  const words = usePlaytestWords();
  const { language } = useSettings();
  const { players, options } = about;
  const { params } = settleSetup(about, "", [deal]);
  const nameOf = ({ id, look }: MatchOption): string => (look.name[language] ?? Object.values(look.name)[0])?.one ?? id;
  const counts = seatCounts(players);
  const set = (id: string, value: Deal["params"][string]): void =>
    onChange({ ...deal, params: { ...deal.params, [id]: value } });
  return (
    <>
      <label className="st-field">
        <span>{words.seed}</span>
        <input value={deal.seed} size={10} onChange={({ target }) => onChange({ ...deal, seed: target.value })} />
      </label>
      {counts.length > 1 && (
        <Select
          label={words.players}
          value={deal.players}
          options={counts.map((count) => [count, `${count}`])}
          onChange={(count) => onChange({ ...deal, players: count })}
        />
      )}
      {options.map((option) => {
        const { id, choices } = option;
        return choices.length === 0 ? (
          <Toggle key={id} label={nameOf(option)} checked={params[id] === true} onChange={(on) => set(id, on)} />
        ) : (
          <Select
            key={id}
            label={nameOf(option)}
            value={params[id] ?? ""}
            options={choices.map((choice) => [choice.id, inLanguage(choice.name, language) || choice.id])}
            onChange={(choice) => set(id, choice)}
          />
        );
      })}
    </>
  );
}
