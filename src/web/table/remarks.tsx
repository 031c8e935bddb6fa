import { type ReactNode, useState } from "react";
import type { GameEvent } from "../../engine/view.types.ts";
import { seatOf } from "../match/entities.ts";
import { isDeed } from "../match/frame.ts";
import type { Host } from "../match/host.types.ts";
import { hasSecrets } from "../match/seating.ts";
import { useFrame } from "./frame-context.ts";
import { type Kit, useKit } from "./kit.ts";
import { sentences } from "./reading/descriptions.ts";

interface RemarksProps {
  readonly host: Host;
  /** An answer to the player, which soon goes. */
  readonly remark: { readonly text: string; readonly at: number } | undefined;
  readonly findingHint: boolean;
  /** Nothing is animated, so what the figures did is told in words. */
  readonly still: boolean;
}

/** The first few say what was done. The rest follow from it, and are in the log. */
const MOST_LINES = 2;
const MOST_MOVES = 2;

interface Move {
  readonly serial: number;
  readonly text: string;
}

function isBy(seat: number, event: GameEvent): boolean {
  return "actor" in event && seatOf(event.actor) === seat;
}

/** The bots' latest moves in words. Each outlasts its frame, because a bot moves faster than a person reads. */
function useBotMoves({ lastMover, people }: Host): readonly Move[] {
  const { wording } = useKit();
  const { view, events, serial } = useFrame();
  const [told, setTold] = useState<{ serial: number; moves: readonly Move[] }>();
  if (told?.serial === serial) return told.moves;
  const deeds = events.filter((event) => isDeed(event) && !isBy(view.seat, event));
  const text = sentences(deeds.flatMap((event) => wording.event(event, view.seat) ?? []).slice(0, MOST_LINES));
  const all = [...(told?.moves ?? []), { serial, text }].filter((move) => move.text !== "");
  const byPerson = people.includes(lastMover ?? view.seat);
  const moves = byPerson || view.outcome !== undefined ? [] : all.slice(-MOST_MOVES);
  setTold({ serial, moves });
  return moves;
}

/** What each figure did in its turn, as far as it would have been seen to move. */
function turnsTold({ layout, wording }: Kit, events: readonly GameEvent[], seat: number): string {
  const motionOf = (event: GameEvent): string => (event.type === "verb" && layout.verb(event.verb).motion) || "none";
  const start = events.findIndex((event) => motionOf(event) === "turn");
  const deeds =
    start < 0
      ? []
      : events.slice(start).filter((event) => !["none", "turn"].includes(motionOf(event)) && !isBy(seat, event));
  return sentences([...new Set(deeds.flatMap((event) => wording.event(event, seat) ?? []))]);
}

/** Short notes over the table: who is awaited, what a bot has just done, and answers to the player. */
export function Remarks({ host, remark, findingHint, still }: RemarksProps): ReactNode {
  const kit = useKit();
  const { words, wording, rules } = kit;
  const { view, events, serial } = useFrame();
  const { waitingFor, seat } = view;
  const name = words.seat((waitingFor ?? seat) + 1);
  const loop = events.find(({ type }) => type === "loop");
  const turns = still ? turnsTold(kit, events, seat) : "";
  const moves = [...useBotMoves(host), ...(turns === "" ? [] : [{ serial: -serial, text: turns }])];
  // With no hand-over, nothing else says that the table has turned.
  const turned = serial === 0 && waitingFor === seat && host.people.length > 1 && !hasSecrets(rules);
  return (
    <output className="remarks">
      {moves.map((move) => (
        // The announcer has told a screen reader already.
        <span key={move.serial} className="remark passing" aria-hidden="true">
          {move.text}
        </span>
      ))}
      {waitingFor !== undefined &&
        waitingFor !== seat &&
        (host.people.includes(waitingFor) ? (
          <span className="remark">{words.upNext(name)}</span>
        ) : (
          <span className="remark busy">{words.thinking(name)}</span>
        ))}
      {turned && <span className="remark passing">{words.yourMove(name)}</span>}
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
