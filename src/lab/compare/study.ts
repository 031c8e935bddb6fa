// Plays each seed under every one of some versions of a game.

import { compileGame } from "../../engine/index.ts";
import { Runner } from "../runner.ts";
import { type Estimate, meanOf, observe, plainEstimate, rateOf } from "../studies/estimates.ts";
import { add, countMatch, keyOf, type Ledger, sumOf } from "../studies/ledger.ts";
import type { Study, Version } from "../studies/study.types.ts";
import { isDraw } from "../tally.ts";

export const COMPARISON = { id: "comparison", share: 1 } as const;

/** One version's figures. `winRate` is the first seat's. */
export interface Figures {
  readonly winRate: Estimate;
  readonly draws: Estimate;
  readonly turns: Estimate;
  readonly decisions: Estimate;
}

/** Throws for a version that does not load, or a setup that it does not allow. */
export function createComparison(versions: readonly Version[]): Study {
  const runners = versions.map(({ sources, setup }) => new Runner(compileGame(sources), setup));
  function play(run: number, ledger: Ledger): void {
    let [firstWon, firstTurns] = [0, 0];
    for (const [index, runner] of runners.entries()) {
      const { simulation } = runner;
      runner.begin(run);
      runner.finish();
      countMatch(ledger, run, simulation);
      const { outcome, turns, decisions } = simulation;
      const won = Number(outcome?.winners.includes(0));
      observe(ledger, keyOf("won", index), won);
      observe(ledger, keyOf("turns", index), turns);
      observe(ledger, keyOf("decisions", index), decisions);
      if (isDraw(simulation)) add(ledger, keyOf("draws", index));
      if (index === 0) [firstWon, firstTurns] = [won, turns];
      else {
        observe(ledger, keyOf("more won", index), won - firstWon);
        observe(ledger, keyOf("more turns", index), turns - firstTurns);
      }
    }
  }
  return { ...COMPARISON, play };
}

export function figuresOf(ledger: Ledger, index: number): Figures {
  return {
    winRate: rateOf(sumOf(ledger, keyOf("sum", "won", index)), ledger.runs),
    draws: rateOf(sumOf(ledger, keyOf("draws", index)), ledger.runs),
    turns: plainEstimate(meanOf(ledger, keyOf("turns", index))),
    decisions: plainEstimate(meanOf(ledger, keyOf("decisions", index))),
  };
}
