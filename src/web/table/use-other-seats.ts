import { useEffect, useEffectEvent, useState } from "react";
import type { Frame } from "../match/frame.ts";
import type { Host } from "../match/host.types.ts";
import { messageOf } from "../message-of.ts";
import { type Speed, useSettings } from "../settings/settings.tsx";
import { useKit } from "./kit.ts";
import type { Passing } from "./passing/use-passing.ts";

/** Milliseconds in which to take in a move. Reduced motion does not shorten them: it is no wish for haste. */
const PAUSES: Readonly<Record<Speed, number>> = { slow: 1300, normal: 650, fast: 250, instant: 0 };
/** The table goes away at a hand-over, so the last move is left in sight for longer, at any speed. */
const LAST_LOOK = 700;

interface BotFailure {
  readonly why: string;
  retry(): void;
}

/** When another seat must act, and the last move has been seen: lets its bot move, or passes the screen to its person. */
export function useOtherSeats(
  host: Host,
  frame: Frame,
  playing: number,
  passing: Passing | undefined,
): BotFailure | undefined {
  const { wording } = useKit();
  const { speed } = useSettings();
  const [failed, setFailed] = useState<{ frame: Frame; why: string }>();
  const why = failed?.frame === frame ? failed.why : undefined;

  const moveOn = useEffectEvent(({ view, events }: Frame): (() => void) | undefined => {
    if (host.remote || view.waitingFor === undefined || view.waitingFor === view.seat) return undefined;
    if (passing?.keepsScreen) return undefined;
    // Where players pass all the time, a move that has no line in the log needs no taking in.
    const shown = passing ? events.filter((event) => wording.event(event, view.seat)) : events;
    const seen = playing + (shown.length === 0 ? 0 : PAUSES[speed]);
    if (host.people.includes(view.waitingFor)) {
      const timer = setTimeout(() => host.handOver(), seen + LAST_LOOK);
      return () => clearTimeout(timer);
    }
    let wanted = true;
    Promise.all([host.suggest(), new Promise((resolve) => setTimeout(resolve, seen))])
      .then(([action]) => wanted && action !== undefined && host.act(action))
      .catch((error: unknown) => wanted && setFailed({ frame, why: messageOf(error) }));
    return () => {
      wanted = false;
    };
  });
  useEffect(() => (why === undefined ? moveOn(frame) : undefined), [frame, why]);
  return why === undefined ? undefined : { why, retry: () => setFailed(undefined) };
}
