import type { ReactNode } from "react";
import { isDeed } from "../match/frame.ts";
import type { Sitting } from "../match/sitting.ts";
import { sentences } from "./descriptions.ts";
import { useFrame } from "./frame-context.ts";
import { useKit } from "./kit.ts";

interface RemarksProps {
  readonly sitting: Sitting;
  /** An answer to the player, which soon goes. */
  readonly remark: { readonly text: string; readonly at: number } | undefined;
  readonly findingHint: boolean;
}

/** The first few say what was done. The rest follow from it, and are in the log. */
const MOST_LINES = 3;

/** Short notes over the table: who is awaited, what a bot has just done, and answers to the player. */
export function Remarks({ sitting, remark, findingHint }: RemarksProps): ReactNode {
  const { words, wording } = useKit();
  const { view, events, serial } = useFrame();
  const { waitingFor, seat } = view;
  const name = words.seat((waitingFor ?? seat) + 1);
  const loop = events.find(({ type }) => type === "loop");
  const mover = sitting.match.history.at(-1)?.seat ?? seat;
  const deeds = sitting.people.includes(mover) ? [] : events.filter(isDeed);
  const botMove = sentences(deeds.flatMap((event) => wording.event(event, seat) ?? []).slice(0, MOST_LINES));
  return (
    <output className="remarks">
      {botMove !== "" && waitingFor !== undefined && (
        // The announcer has told a screen reader already.
        <span key={`move ${serial}`} className="remark passing" aria-hidden="true">
          {botMove}
        </span>
      )}
      {waitingFor !== undefined &&
        waitingFor !== seat &&
        (sitting.people.includes(waitingFor) ? (
          <span className="remark">{words.upNext(name)}</span>
        ) : (
          <span className="remark busy">{words.thinking(name)}</span>
        ))}
      {serial === 0 && waitingFor === seat && sitting.people.length > 1 && (
        <span className="remark passing">{words.yourMove(name)}</span>
      )}
      {loop && <span className="remark">{wording.event(loop, seat)}</span>}
      {findingHint && <span className="remark busy">{words.findingHint}</span>}
      {remark && (
        <span key={remark.at} className="remark passing">
          {remark.text}
        </span>
      )}
    </output>
  );
}
