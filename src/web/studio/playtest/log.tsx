import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Entry } from "../../../lab/playtest/playtest.types.ts";
import { useKit } from "../../table/kit.ts";
import { Toggle } from "../ui/fields.tsx";
import { describeEvent, describeStep, isNews } from "./phrases.ts";
import type { Session, Shown } from "./session.ts";
import { Why } from "./why.tsx";
import { usePlaytestWords } from "./words.ts";

const LINES_AT_FIRST = 30;
const LINES_OF_A_LOOP = 3;

interface Asked {
  readonly position: number;
  readonly index: number;
  readonly shown: Shown;
}

interface EntryProps {
  readonly session: Session;
  readonly shown: Shown;
  readonly entry: Entry;
  readonly everything: boolean;
  /** The event whose causes are shown. */
  readonly asked: number | undefined;
  onAsk(index: number | undefined): void;
}

function LogEntry({ session, shown: { scene }, entry, everything, asked, onAsk }: EntryProps): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const [stretch, setStretch] = useState(1);
  const { position, step, events } = entry;
  const most = stretch * (events.some(({ type }) => type === "loop") ? LINES_OF_A_LOOP : LINES_AT_FIRST);
  const { seat } = scene.view;
  const all = [...events.entries()].filter(([, event]) => everything || step?.type === "given" || isNews(kit, event));
  // How an endless rule was stopped comes last, and matters most.
  const lines = all.filter(([, { type }], line) => line < most || type === "loop" || type === "end");
  const who =
    entry.move && step && scene.overview.zones.players?.length !== 1 ? `${kit.words.seat(step.seat + 1)}: ` : "";
  const event = events[asked ?? -1];
  return (
    <li className="playtest-entry" data-edit={step?.type === "given"}>
      <button
        type="button"
        className="playtest-number"
        aria-label={words.goBack(position)}
        title={words.goBack(position)}
        onClick={() => session.seek(position)}
      >
        {position}
      </button>
      <div>
        <h2>{who + describeStep(kit, words, entry)}</h2>
        <div className="playtest-lines">
          {lines.map(([index, line]) => (
            <button
              key={index}
              type="button"
              className="playtest-chip"
              data-type={line.type}
              title={words.why}
              aria-expanded={asked === index}
              onClick={() => onAsk(asked === index ? undefined : index)}
            >
              {describeEvent(kit, words, line, seat)}
            </button>
          ))}
          {lines.length < all.length && (
            <button type="button" className="playtest-chip quiet" onClick={() => setStretch(stretch * 4)}>
              {words.more(all.length - lines.length)}
            </button>
          )}
        </div>
        {asked !== undefined && event && (
          <Why key={asked} session={session} position={position} index={asked} event={event} seat={seat} />
        )}
      </div>
    </li>
  );
}

/** The latest step comes first, where it is in sight. */
export function PlaytestLog({ session, shown }: { readonly session: Session; readonly shown: Shown }): ReactNode {
  const words = usePlaytestWords();
  const [everything, setEverything] = useState(false);
  const [asked, setAsked] = useState<Asked>();
  const root = useRef<HTMLDivElement>(null);
  const { log, position } = shown.scene;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new step is brought into sight
  useEffect(() => void root.current?.parentElement?.scrollTo({ top: 0 }), [position]);
  return (
    <div ref={root}>
      <div className="playtest-row">
        <p className="st-muted">{words.askWhy}</p>
        <Toggle label={words.everyChange} checked={everything} onChange={setEverything} />
      </div>
      <ol>
        {log.toReversed().map((entry) => (
          <LogEntry
            key={entry.position}
            session={session}
            shown={shown}
            entry={entry}
            everything={everything}
            asked={asked?.shown === shown && asked.position === entry.position ? asked.index : undefined}
            onAsk={(index) => setAsked(index === undefined ? undefined : { shown, position: entry.position, index })}
          />
        ))}
      </ol>
      {log[0]?.position !== 0 && <p className="st-muted">{words.earlier}</p>}
    </div>
  );
}
