// Shares runs out among lanes. A lane is anything that plays a batch: this thread, a worker, another machine.
import { keepBusy, type Lanes } from "./lanes.ts";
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

export interface BatchPlayer extends Lanes {
  play(batch: Batch): Played | Promise<Played>;
}

/** Long enough to hide the cost of a message, and short enough for a smooth progress bar. */
const BATCH_MILLISECONDS = 100;
const MOST_GROWTH = 4;
const OPENING_RUNS = 20;

export function now(): number {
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

async function playRange(
  { first, count }: Batch,
  player: BatchPlayer,
  onProgress?: (done: number) => void,
): Promise<Played> {
  const end = first + count;
  let next = first;
  let size = 1;
  let total: Played | undefined;
  async function playNext(): Promise<void> {
    // Batches shrink towards the end, so that the lanes finish together.
    const batch = { first: next, count: Math.min(size, Math.ceil((end - next) / player.lanes)) };
    next += batch.count;
    const played = await player.play(batch);
    total = total === undefined ? played : mergePlayed(total, played);
    onProgress?.(first + total.tally.runs);
    size = nextSize(played);
  }
  await keepBusy(player, () => (next < end ? playNext() : undefined));
  if (total === undefined) throw new RangeError("a simulation needs at least one run and one lane");
  return total;
}

/**
 * Plays runs 0 to `runs - 1`. If half of the opening runs meet a faulty rule it plays only those, since a rule that never
 * ends takes long to stop, and the figures would mean nothing.
 */
export async function playRuns(
  runs: number,
  player: BatchPlayer,
  onProgress?: (done: number) => void,
): Promise<Played> {
  const opening = await playRange({ first: 0, count: Math.min(runs, OPENING_RUNS) }, player, onProgress);
  const faults = Object.values(opening.tally.incidents).reduce((sum, incident) => sum + incident.runs, 0);
  if (runs <= OPENING_RUNS || faults >= OPENING_RUNS / 2) return opening;
  return mergePlayed(opening, await playRange({ first: OPENING_RUNS, count: runs - OPENING_RUNS }, player, onProgress));
}
