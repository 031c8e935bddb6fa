import type { FaultReport } from "../report.ts";
import { type Estimate, meanOf, plainEstimate, varianceOf, winDifferenceOf } from "../studies/estimates.ts";
import { faultsIn, keyOf } from "../studies/ledger.ts";
import type { Results } from "../studies/schedule.ts";
import { COMPARISON, type Figures, figuresOf } from "./study.ts";

export interface Comparison {
  /** In the first seat's win rate: the other version's, less the first's. */
  readonly difference: number;
  readonly interval: Estimate["interval"];
  readonly verdict: "higher" | "lower" | "unclear";
  readonly runs: number;
  readonly interrupted: boolean;
  readonly first: Figures;
  readonly other: Figures;
  readonly turnsDifference: Estimate;
  /** How many times as many runs it would take to be as sure without pairing. Absent where no pair differs. */
  readonly pairingSaves: number | undefined;
  readonly faults: readonly FaultReport[];
}

export function reportComparison(results: Results, seed: string): Comparison {
  const ledger = results.ledgerOf(COMPARISON.id);
  const { value, interval } = winDifferenceOf(ledger, keyOf("more won", 1));
  const paired = varianceOf(ledger, keyOf("more won", 1));
  const apart = varianceOf(ledger, keyOf("won", 0)) + varianceOf(ledger, keyOf("won", 1));
  return {
    difference: value,
    interval,
    verdict: interval[0] > 0 ? "higher" : interval[1] < 0 ? "lower" : "unclear",
    runs: ledger.runs,
    interrupted: results.interrupted,
    first: figuresOf(ledger, 0),
    other: figuresOf(ledger, 1),
    turnsDifference: plainEstimate(meanOf(ledger, keyOf("more turns", 1))),
    pairingSaves: paired > 0 ? apart / paired : undefined,
    faults: faultsIn(ledger, seed),
  };
}
