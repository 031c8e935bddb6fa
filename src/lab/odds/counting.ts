// Counts the draws that meet several needs at once.
import { OptionError } from "../../engine/index.ts";
import { binomial } from "./fractions.ts";
import type { Lot, Need } from "./odds.types.ts";

/** A few seconds of work, in multiplications. */
const MOST_STEPS = 60_000_000;
/** What handling a list of counts costs, in the same unit. */
export const LIST_STEPS = 25;

export type Spend = (steps: number) => void;

/** Refuses a question that would take minutes. It counts steps, so that every machine refuses the same ones. */
export function createBudget(): Spend {
  let left = MOST_STEPS;
  return (steps) => {
    left -= steps;
    if (left < 0) {
      throw new OptionError("there are too many cases to count exactly; ask about fewer groups or a smaller hand");
    }
  };
}

export const sizeOf = (lots: readonly Lot[]): number => lots.reduce((sum, { count }) => sum + count, 0);

export const isIn = (groups: number, need: number): boolean => ((groups >> need) & 1) === 1;

export const copiesOf = (lots: readonly Lot[], need: number): number =>
  sizeOf(lots.filter(({ groups }) => isIn(groups, need)));

export function holds(needs: readonly Need[], lots: readonly Lot[]): boolean {
  return needs.every(({ least, most }, need) => copiesOf(lots, need) >= least && copiesOf(lots, need) <= most);
}

/** One lot for each mix of groups, with the cards of no group last. */
export function merged(lots: readonly Lot[]): Lot[] {
  const counts = new Map<number, number>();
  for (const { groups, count } of lots) counts.set(groups, (counts.get(groups) ?? 0) + count);
  return [...counts].map(([groups, count]) => ({ groups, count })).sort((one, other) => other.groups - one.groups);
}

interface Progress {
  /** By need. Where there is no upper limit, counting stops at what is needed. */
  readonly found: readonly number[];
  /** By the number of cards drawn. */
  readonly ways: bigint[];
}

/** Entry `n`, up to `limit`, is the number of sets of `n` cards from `pile` that meet the needs along with `held`. */
export function waysToMeet(
  needs: readonly Need[],
  held: readonly Lot[],
  pile: readonly Lot[],
  limit: number,
  spend: Spend,
): bigint[] {
  let states: Progress[] = [{ found: needs.map((_, need) => copiesOf(held, need)), ways: [1n] }];
  for (const { count, groups } of pile) {
    const next = new Map<string, Progress>();
    for (const state of states) {
      const known = state.ways.flatMap((ways, drawn) => [[drawn, ways] as const]);
      for (let taken = 0; taken <= Math.min(count, limit); taken++) {
        spend(LIST_STEPS + known.length);
        const found = needs.map(({ least, most }, need) => {
          const total = (state.found[need] ?? 0) + (isIn(groups, need) ? taken : 0);
          return most === Infinity ? Math.min(total, least) : total;
        });
        if (needs.some(({ most }, need) => (found[need] ?? 0) > most)) break;
        const key = found.join();
        const target = next.get(key) ?? { found, ways: [] };
        next.set(key, target);
        const picks = binomial(count, taken);
        for (const [drawn, ways] of known) {
          if (drawn + taken > limit) break;
          target.ways[drawn + taken] = (target.ways[drawn + taken] ?? 0n) + ways * picks;
        }
      }
    }
    states = [...next.values()];
  }
  const met = states.filter(({ found }) => needs.every(({ least }, need) => (found[need] ?? 0) >= least));
  return Array.from({ length: limit + 1 }, (_, drawn) => met.reduce((sum, { ways }) => sum + (ways[drawn] ?? 0n), 0n));
}
