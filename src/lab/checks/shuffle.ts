import { sampleShuffles } from "../../engine/index.ts";
import { formatCount, formatNumber } from "../format.ts";
import type { Verdict } from "../result.types.ts";
import { chiSquare } from "../statistics.ts";
import { CHECK_SEED } from "./trial.ts";

const CARDS = 4;
const ORDERS = 24;
const SHUFFLES = 24_000;
/** With 23 degrees of freedom, one honest seed in a hundred is over this. That is why the seed is fixed. */
const LIMIT = 41.6;

/** Every order of four cards is as likely as any other. */
export function checkShuffle(sample: typeof sampleShuffles = sampleShuffles): Verdict {
  const seen = new Map<string, number>();
  for (const order of sample(CARDS, SHUFFLES, CHECK_SEED)) {
    const key = order.join();
    if (order.length !== CARDS || new Set(order).size !== CARDS) {
      return { passed: false, detail: `a shuffle of ${CARDS} cards lost or doubled one: ${key}` };
    }
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  const counts = [...seen.values()];
  const statistic = chiSquare(Array.from({ length: ORDERS }, (_, index) => counts[index] ?? 0));
  const figure = `chi-square ${formatNumber(statistic, 1)} over ${formatCount(SHUFFLES, "shuffle")}`;
  return { passed: statistic < LIMIT, detail: `${figure}, which must be under ${LIMIT}` };
}
