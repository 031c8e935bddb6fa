import type { ReactNode } from "react";
import type { MatchOption } from "../../lang/declarations.ts";
import { useSettings } from "../keeping/settings.tsx";
import { OCCUPANTS, reseated, resized } from "../match/seating.ts";
import { type Setup, valuesOf } from "../match/setup.ts";
import { useKit } from "../table/kit.ts";
import { Switch } from "../ui/switch.tsx";
import { capitalized } from "../words/languages.ts";

interface SetupProps {
  readonly setup: Setup;
  onChange(change: Partial<Setup>): void;
}

function OptionSwitch({ option, setup, onChange }: SetupProps & { readonly option: MatchOption }): ReactNode {
  const { language } = useSettings();
  const { words, wording, rules } = useKit();
  const { id, look, choices } = option;
  const name = (look.name[language] ?? look.name[rules.about.languages[0]])?.one ?? id;
  const names =
    choices.length > 0 ? choices.map((choice) => wording.text(choice.name) || choice.id) : [words.off, words.on];
  return (
    <Switch
      label={capitalized(name)}
      about={wording.text(look.about)}
      value={setup.params[id] ?? false}
      options={valuesOf(option).map((value, index) => [value, capitalized(names[index] ?? "")])}
      onChange={(value) => onChange({ params: { [id]: value } })}
    />
  );
}

interface PanelProps extends SetupProps {
  /** A match is under way, and it has to be plain that these choices are not about that one. */
  readonly headed: boolean;
  /** The ways to start. */
  readonly children: ReactNode;
}

/** Who sits where, and the game's options. A solo game that has none needs no panel. */
export function SetupPanel({ setup, headed, children, onChange }: PanelProps): ReactNode {
  const { words, rules } = useKit();
  const { options, players } = rules.about;
  const { seating } = setup;
  if (players.max === 1 && options.length === 0) return children;
  const counts = Array.from({ length: players.max - players.min + 1 }, (_, index) => players.min + index);
  return (
    <section className="setup" aria-label={words.newMatch}>
      {headed && <h2>{words.newMatch}</h2>}
      {counts.length > 1 && (
        <Switch
          label={words.seats}
          value={seating.length}
          options={counts.map((count) => [count, `${count}`])}
          onChange={(count) => onChange({ seating: resized(seating, count) })}
        />
      )}
      {seating.length > 1 &&
        [...seating.entries()].map(([seat, occupant]) => (
          <Switch
            key={seat}
            label={words.seat(seat + 1)}
            value={occupant}
            options={OCCUPANTS.map((value) => [value, words.occupants[value]])}
            onChange={(value) => onChange({ seating: reseated(seating, seat, value) })}
          />
        ))}
      {options.map((option) => (
        <OptionSwitch key={option.id} option={option} setup={setup} onChange={onChange} />
      ))}
      {children}
    </section>
  );
}
