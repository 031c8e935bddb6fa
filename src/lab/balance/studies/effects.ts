// Paired differences: how they are recorded, and what may be said of many at once.
import { meanOf, observe, survivors, winDifferenceOf } from "../../studies/estimates.ts";
import { keyOf, type Ledger } from "../../studies/ledger.ts";
import type { Result } from "../laboratory.ts";
import type { Effect } from "../report.types.ts";

export const less = (a: Result, b: Result): Result => ({ won: a.won - b.won, finer: a.finer - b.finer });

export function record(ledger: Ledger, key: string, { won, finer }: Result): void {
  observe(ledger, keyOf("won", key), won);
  observe(ledger, keyOf("finer", key), finer);
}

export interface Judging {
  readonly hasFiner: boolean;
  /** Verdicts and ranks go by the finer outcome. */
  readonly saturated: boolean;
}

const strengthOf = ({ impact, finer }: Effect, { saturated }: Judging): number =>
  saturated ? (finer?.value ?? 0) : impact;

/** One family of tests, corrected together, the strongest first. Those that were never tried are left out. */
export function judge<Item>(
  ledger: Ledger,
  items: readonly Item[],
  keyFor: (item: Item) => string,
  judging: Judging,
): (Effect & { readonly item: Item })[] {
  const tried = items
    .map((item) => ({
      item,
      won: winDifferenceOf(ledger, keyOf("won", keyFor(item))),
      finer: judging.hasFiner ? meanOf(ledger, keyOf("finer", keyFor(item))) : undefined,
    }))
    .filter(({ won }) => won.runs > 0);
  const deciding = tried.map(({ won, finer }) => (judging.saturated ? finer : won));
  const sure = survivors(deciding.map((each) => each?.p ?? 1));
  const effects = tried.map(({ item, won, finer }, index): Effect & { item: Item } => ({
    item,
    impact: won.value,
    interval: won.interval,
    runs: won.runs,
    finer: finer && { value: finer.value, interval: finer.interval, runs: finer.runs },
    verdict: !sure[index] ? "unclear" : (deciding[index]?.value ?? 0) > 0 ? "better" : "worse",
  }));
  return effects.sort(
    (a, b) => strengthOf(b, judging) - strengthOf(a, judging) || (b.finer?.value ?? 0) - (a.finer?.value ?? 0),
  );
}
