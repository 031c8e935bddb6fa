import type { ReactNode } from "react";
import type { SeatView, SummaryMessage } from "../../online/answers.types.ts";
import type { Command } from "../../online/requests.ts";
import { onlineLink } from "../address.ts";
import { describeOptions } from "../match/option-names.ts";
import { Crest } from "../screens/crest.tsx";
import { LanguageSwitch } from "../settings/controls.tsx";
import { useSettings } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { NameField } from "./name-field.tsx";
import { duration } from "./phrases.ts";
import { useOnlineWords } from "./words.ts";

interface LobbyProps {
  readonly room: SummaryMessage;
  /** Taking a seat leads to the deck builder. */
  readonly bringsDeck: boolean;
  ask(command: Command): void;
  onSit(): void;
  onLeave(): void;
}

function Holder({ seat, own }: { readonly seat: SeatView; readonly own: boolean }): ReactNode {
  const { words } = useKit();
  const online = useOnlineWords();
  if (seat.holder === "bot") return <b>{words.occupants[seat.strength]}</b>;
  if (seat.holder === "person") return <b>{own ? online.you(seat.name) : seat.name}</b>;
  if (own) return <b>{words.you}</b>;
  if (seat.kept) return <i>{seat.name ? online.keptFor(seat.name) : online.keptSeat}</i>;
  return <i>{seat.name ? online.declined(seat.name) : online.openSeat}</i>;
}

/** A match that waits for its seats to be filled. */
export function Lobby({ room: { summary, present }, bringsDeck, ask, onSit, onLeave }: LobbyProps): ReactNode {
  const kit = useKit();
  const { words, rules } = kit;
  const { language } = useSettings();
  const online = useOnlineWords();
  const { seats, seat: own, quick, clock } = summary;
  const isSeated = seats[own ?? -1]?.holder === "person";
  const maySit = !isSeated && (own !== undefined || seats.some((seat) => seat.holder === "open" && !seat.kept));
  const isAlone = seats.filter(({ holder }) => holder === "person").length === 1;
  const mayAddBots = isSeated && !rules.about.table.manual && (!quick || isAlone);
  const link = onlineLink(summary.game, summary.id);
  const terms = [describeOptions(kit, summary.params), clock && online.each(duration(language, clock))];

  return (
    <main className="title">
      <Crest caption={quick ? online.searching : online.lobby} />
      <form
        className="setup lobby"
        aria-label={online.lobby}
        onSubmit={(event) => {
          event.preventDefault();
          if (maySit) onSit();
        }}
      >
        <ol aria-label={words.seats} aria-live="polite">
          {[...seats.entries()].map(([index, seat]) => (
            <li key={index} data-holder={seat.holder}>
              <span className="lobby-number">{index + 1}</span>
              <Holder seat={seat} own={index === own} />
              {seat.holder === "person" && !present.includes(index) && <span className="muted">{online.away}</span>}
              {seat.holder === "open" && mayAddBots && (
                <button
                  type="button"
                  className="button"
                  onClick={() => ask({ type: "seatBot", seat: index, strength: "normal" })}
                >
                  {online.addBot}
                </button>
              )}
            </li>
          ))}
        </ol>
        {terms.some(Boolean) && <p className="muted">{terms.filter(Boolean).join(" · ")}</p>}
        {maySit && (
          <>
            <NameField />
            <button type="submit" className="button primary">
              {bringsDeck ? online.chooseDeck : online.sit}
            </button>
          </>
        )}
        {!isSeated && !maySit && <p>{online.watchOnly}</p>}
        {!quick && own !== undefined && (
          <div className="invite">
            <label className="field">
              {online.link}
              <input readOnly value={link} onFocus={({ target }) => target.select()} />
            </label>
            <CopyLink link={link} label={online.copy} />
            <p className="muted">{online.linkAbout}</p>
          </div>
        )}
      </form>
      <div className="button-row title-links">
        <a className="button quiet" href={onlineLink(summary.game)}>
          {online.matches}
        </a>
        {own !== undefined && (
          <button type="button" className="button quiet" onClick={onLeave}>
            {online.leave}
          </button>
        )}
      </div>
      <LanguageSwitch />
    </main>
  );
}
