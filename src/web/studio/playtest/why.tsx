import { Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import type { GameEvent } from "../../../engine/view.types.ts";
import type { Explanation, QuotedCause } from "../../../lab/playtest/playtest.types.ts";
import type { Place } from "../../../lang/problems.ts";
import { useKit } from "../../table/kit.ts";
import { useStudio } from "../context.ts";
import { describeEvent, describeRole } from "./phrases.ts";
import type { Session } from "./session.ts";
import { usePlaytestWords } from "./words.ts";

function PlaceLink({ at }: { readonly at: Place }): ReactNode {
  const { open } = useStudio();
  return (
    <button type="button" className="playtest-place" onClick={() => open(at)}>
      {`${at.file}:${at.line}`}
    </button>
  );
}

function Link({ cause, seat }: { readonly cause: QuotedCause; readonly seat: number }): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const { role, at, excerpt, shapers } = cause;
  return (
    <li>
      <div className="playtest-cause">
        <p>
          {describeRole(kit, words, role, seat)}
          {excerpt !== undefined && <code title={excerpt}>{excerpt}</code>}
        </p>
        {excerpt !== undefined && <PlaceLink at={at} />}
      </div>
      {shapers.length > 0 && (
        <ul>
          {shapers.map((shaper, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a chain never changes
            <Link key={index} cause={shaper} seat={seat} />
          ))}
        </ul>
      )}
    </li>
  );
}

interface WhyProps {
  readonly session: Session;
  readonly position: number;
  readonly index: number;
  readonly event: GameEvent;
  readonly seat: number;
}

/** The chain of rules behind one line of the log, from its first cause down to the line itself. */
export function Why({ session, position, index, event, seat }: WhyProps): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const [explanation, setExplanation] = useState<Explanation>();
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    session.ask((worker) => worker.explain(position, index)).then(setExplanation);
  }, [session, position, index]);
  useEffect(() => {
    if (explanation) root.current?.scrollIntoView({ block: "nearest" });
  }, [explanation]);
  if (explanation === undefined) return null;
  const { causes, omitted, gapAt } = explanation;
  const fault = event.type === "loop" ? event.fault : event.type === "end" ? event.outcome.fault : undefined;
  return (
    <section className="playtest-why" aria-label={words.why} ref={root}>
      <h3>{words.why}</h3>
      {causes.length === 0 && <p>{words.brought}</p>}
      <ol>
        {causes.map((cause, link) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a chain never changes
          <Fragment key={link}>
            {omitted > 0 && link === gapAt && <li className="st-muted">{words.omitted(omitted)}</li>}
            <Link cause={cause} seat={seat} />
          </Fragment>
        ))}
        {event.type !== "verb" && (
          <li>
            <div className="playtest-cause">
              <p>
                {describeEvent(kit, words, event, seat)}
                {fault && <code lang="en">{fault.message}</code>}
              </p>
              {fault && <PlaceLink at={fault} />}
            </div>
          </li>
        )}
      </ol>
    </section>
  );
}
