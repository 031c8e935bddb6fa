import { type ReactNode, type SubmitEvent, useState } from "react";
import { STRENGTHS, type Strength } from "../../bots/strengths.ts";
import { QUICK_CLOCK } from "../../online/requests.ts";
import type { Listing } from "../../site/site.types.ts";
import { gameLink } from "../address.ts";
import { useSetup } from "../keeping/use-setup.ts";
import { optionsInOrder } from "../match/option-names.ts";
import { seatCounts } from "../match/seating.ts";
import { Crest } from "../screens/crest.tsx";
import { OptionPicker } from "../screens/option-picker.tsx";
import { LanguageSwitch } from "../settings/controls.tsx";
import { useSettings } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { useNotify } from "../ui/notices.tsx";
import { Switch } from "../ui/switch.tsx";
import { api } from "./identity.ts";
import { MatchList } from "./match-list.tsx";
import { NameField } from "./name-field.tsx";
import { duration, useExplanation } from "./phrases.ts";
import { useOnlineWords } from "./words.ts";

const CLOCKS = [60, 180, 86_400, 3 * 86_400];

interface HallProps {
  readonly listings: readonly Listing[];
  onEnter(match: string): void;
}

/** Where online matches of one game are made, and the player's own are listed. */
export function Hall({ listings, onEnter }: HallProps): ReactNode {
  const { siteId: game, rules, words } = useKit();
  const { language } = useSettings();
  const online = useOnlineWords();
  const [notify, explain] = [useNotify(), useExplanation()];
  const { players: range, table } = rules.about;
  const fewest = Math.max(2, range.min);
  const counts = seatCounts({ ...range, min: fewest });
  const [setup, changeSetup] = useSetup(rules.about, []);
  const [players, setPlayers] = useState(fewest);
  const [chosen, setChosen] = useState<Readonly<Record<number, "open" | Strength>>>({});
  const [clock, setClock] = useState<number>();
  const [asking, setAsking] = useState(false);
  const seats = Array.from({ length: players }, (_, seat) => chosen[seat] ?? "open");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (asking) return;
    setAsking(true);
    const params = Object.fromEntries(Object.entries(setup.params).map(([id, value]) => [id, `${value}`]));
    const isQuick = event.nativeEvent.submitter?.getAttribute("name") === "quick";
    (isQuick ? api.quick({ game, params, players }) : api.create({ game, params, seats, clock }))
      .then(onEnter, (error: unknown) => notify(explain(error)))
      .finally(() => setAsking(false));
  }

  return (
    <main className="title">
      <Crest caption={words.playOnline} />
      <div className="hall">
        <form className="setup" aria-label={words.newMatch} onSubmit={submit}>
          <NameField />
          {counts.length > 1 && (
            <Switch
              label={words.seats}
              value={players}
              options={counts.map((count) => [count, `${count}`])}
              onChange={setPlayers}
            />
          )}
          {!table.manual &&
            [...seats.entries()]
              .slice(1)
              .map(([seat, holder]) => (
                <Switch<"open" | Strength>
                  key={seat}
                  label={words.seat(seat + 1)}
                  value={holder}
                  options={[
                    ["open", online.friend],
                    ...STRENGTHS.map((each) => [each, words.occupants[each]] as const),
                  ]}
                  onChange={(value) => setChosen({ ...chosen, [seat]: value })}
                />
              ))}
          {optionsInOrder(rules).map((option) => (
            <OptionPicker
              key={option.id}
              option={option}
              value={setup.params[option.id]}
              locked={[]}
              onChange={(value) => changeSetup({ params: { [option.id]: value } })}
            />
          ))}
          {!table.manual && (
            <Switch<number | undefined>
              label={online.clock}
              value={clock}
              options={[
                [undefined, online.noClock],
                ...CLOCKS.map((each) => [each, duration(language, each)] as const),
              ]}
              onChange={setClock}
            />
          )}
          <div className="button-row">
            <button type="submit" className="button primary">
              {seats.lastIndexOf("open") > 0 ? online.invite : words.play}
            </button>
            <button type="submit" name="quick" className="button">
              {online.quick}
            </button>
          </div>
          {!table.manual && <p className="muted">{online.quickAbout(QUICK_CLOCK)}</p>}
        </form>
        <MatchList listings={listings} />
      </div>
      <div className="title-links">
        <a className="button quiet" href={gameLink(game)}>
          {words.titleScreen}
        </a>
      </div>
      <LanguageSwitch />
    </main>
  );
}
