// Who wins the matches of any study, which tells whether the win rate has room to move.
import type { Simulation } from "../../engine/api.types.ts";
import { add, emptyLedger, keyOf, type Ledger, mergeInto, sumOf, sumsIn } from "../studies/ledger.ts";

const PLAYED = keyOf("results", "all");

export function countWinners(ledger: Ledger, { outcome }: Simulation): void {
  add(ledger, PLAYED);
  for (const seat of outcome?.winners ?? []) add(ledger, keyOf("winner", seat));
}

/** Of the seat that wins most. Undefined if no match was played. */
export function bestWinRate(ledgers: readonly Ledger[]): number | undefined {
  const total = emptyLedger();
  for (const ledger of ledgers) mergeInto(total, ledger);
  const played = sumOf(total, PLAYED);
  return played === 0 ? undefined : Math.max(0, ...sumsIn(total, "winner").values()) / played;
}
