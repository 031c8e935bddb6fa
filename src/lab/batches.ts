// Shares runs out among lanes. A lane is anything that plays a batch: this thread, a worker, another machine.
import type { Runner } from "./runner.ts";
import { mergeTallies, type Tally } from "./tally.ts";

export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface Played {
  readonly tally: Tally;
  /** Milliseconds since the epoch, so that lanes can be compared. Start-up and compilation come before. */
  readonly startedAt: number;
  readonly endedAt: number;
}

export type Lane = (batch: Batch) => Played | Promise<Played>;

/** Long enough to hide the cost of a message, and short enough for a smooth progress bar. */
const BATCH_MILLISECONDS = 100;
const MOST_GROWTH = 4;

function now(): number {
  return performance.timeOrigin + performance.now();
}

export function playBatch(runner: Runner, { first, count }: Batch): Played {
  const startedAt = now();
  const tally = runner.tally(first, count);
  return { tally, startedAt, endedAt: now() };
}

function mergePlayed(a: Played, b: Played): Played {
  return {
    tally: mergeTallies(a.tally, b.tally),
    startedAt: Math.min(a.startedAt, b.startedAt),
    endedAt: Math.max(a.endedAt, b.endedAt),
  };
}

/** A run takes from microseconds to seconds, by its bot, so each batch is sized from the one before. */
function nextSize({ tally, startedAt, endedAt }: Played): number {
  return Math.ceil(tally.runs * Math.min(MOST_GROWTH, BATCH_MILLISECONDS / Math.max(endedAt - startedAt, 1)));
}

/** Plays runs 0 to `runs - 1`, of which there must be at least one. */
export async function playRuns(
  runs: number,
  lanes: readonly Lane[],
  onProgress?: (done: number) => void,
): Promise<Played> {
  let next = 0;
  let total: Played | undefined;
  async function keepBusy(lane: Lane): Promise<void> {
    for (let size = 1; next < runs; ) {
      // Batches shrink towards the end, so that the lanes finish together.
      const batch = { first: next, count: Math.min(size, Math.ceil((runs - next) / lanes.length)) };
      next += batch.count;
      const played = await lane(batch);
      total = total === undefined ? played : mergePlayed(total, played);
      onProgress?.(total.tally.runs);
      size = nextSize(played);
    }
  }
  await Promise.all(lanes.map(keepBusy));
  if (total === undefined) throw new RangeError("a simulation needs at least one run and one lane");
  return total;
}
