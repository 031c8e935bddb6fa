// Figures with their 95% intervals, from the sums in a ledger.
import { studentQuantile, studentTail, wilsonInterval } from "../statistics.ts";
import { add, keyOf, type Ledger, sumOf } from "./ledger.ts";

export interface Estimate {
  readonly value: number;
  readonly interval: readonly [low: number, high: number];
  readonly runs: number;
}

/** An estimate of a difference. `p` is the chance of one this large if there were none. */
export interface Difference extends Estimate {
  readonly p: number;
}

/** Values are kept to this fraction, so that their sums are exact and do not depend on the order of the runs. */
const GRAIN = 64;
/** Its square still fits a number. */
const LARGEST = 1e140;

export function observe(ledger: Ledger, key: string, given: number): void {
  const value = Math.round(Math.max(-LARGEST, Math.min(LARGEST, given)) * GRAIN) / GRAIN;
  add(ledger, keyOf("count", key));
  add(ledger, keyOf("sum", key), value);
  add(ledger, keyOf("squares", key), value * value);
}

function momentsOf(ledger: Ledger, key: string): [runs: number, sum: number, squares: number] {
  return [sumOf(ledger, keyOf("count", key)), sumOf(ledger, keyOf("sum", key)), sumOf(ledger, keyOf("squares", key))];
}

export function varianceOf(ledger: Ledger, key: string): number {
  const [runs, sum, squares] = momentsOf(ledger, key);
  return runs < 2 ? 0 : Math.max(0, squares - (sum * sum) / runs) / (runs - 1);
}

/** Student's interval for the mean of what was observed. Undefined with fewer than two runs. */
export function meanOf(ledger: Ledger, key: string): Difference | undefined {
  const [runs, sum] = momentsOf(ledger, key);
  if (runs < 2) return undefined;
  const [value, error] = [sum / runs, Math.sqrt(varianceOf(ledger, key) / runs)];
  const spread = studentQuantile(runs - 1) * error;
  // Runs that all agree have no spread to test, but they can still be counted, as by signs.
  const p = error > 0 ? studentTail(value / error, runs - 1) : value === 0 ? 1 : 2 ** (1 - runs);
  return { value, interval: [value - spread, value + spread], runs, p };
}

/**
 * The mean of paired differences in winning. Agresti and Min's interval adds half a run of each sort, so that it holds
 * where few pairs differ, or none.
 */
export function winDifferenceOf(ledger: Ledger, key: string): Difference {
  const [runs, sum, squares] = momentsOf(ledger, key);
  const padded = runs + 2;
  const [centre, error] = [sum / padded, Math.sqrt(squares + 1 - (sum * sum) / padded) / padded];
  const value = runs === 0 ? 0 : sum / runs;
  const spread = studentQuantile(padded) * error;
  const interval = [
    Math.min(value, Math.max(-1, centre - spread)),
    Math.max(value, Math.min(1, centre + spread)),
  ] as const;
  return { value, interval: runs === 0 ? [-1, 1] : interval, runs, p: studentTail(centre / error, padded) };
}

export function rateOf(successes: number, trials: number): Estimate {
  return { value: trials === 0 ? 0 : successes / trials, interval: wilsonInterval(successes, trials), runs: trials };
}

/** Holm's correction: which of some tests hold up, with at most a 5% chance that any of those is a fluke. */
export function survivors(chances: readonly number[]): boolean[] {
  const sorted = chances.toSorted((a, b) => a - b);
  const failed = sorted.find((p, rank) => p > 0.05 / (sorted.length - rank)) ?? Number.POSITIVE_INFINITY;
  return chances.map((p) => p < failed);
}

const UNKNOWN: Estimate = { value: 0, interval: [0, 0], runs: 0 };

/** Without its test. Where there were too few runs to make one, it has none. */
export function plainEstimate(estimate: Estimate | undefined): Estimate {
  const { value, interval, runs } = estimate ?? UNKNOWN;
  return { value, interval, runs };
}
