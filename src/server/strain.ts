import { performance } from "node:perf_hooks";
import type { Clock } from "./clock.ts";
import type { Metrics } from "./metrics.ts";

const MEASURED_OVER = 1000;
const MOST_BUSY = 0.85;
/** A second. With fewer, one slow moment is no sign of load. */
const LEAST_MOVES = 100;

const millisecondsBusy = (): number => performance.eventLoopUtilization().active;

/** Returns a test, to be asked for each move, of whether the rooms' thread was close to full in the last second. */
export function watchStrain(clock: Clock, metrics: Metrics, busy: () => number = millisecondsBusy): () => boolean {
  let [since, busyBefore] = [clock.now(), busy()];
  let [moves, isStrained] = [0, false];
  return () => {
    moves++;
    const elapsed = clock.now() - since;
    if (elapsed >= MEASURED_OVER) {
      isStrained = (moves * 1000) / elapsed >= LEAST_MOVES && (busy() - busyBefore) / elapsed > MOST_BUSY;
      [since, busyBefore, moves] = [clock.now(), busy(), 0];
    }
    if (isStrained) metrics.hurried.inc();
    return isStrained;
  };
}
