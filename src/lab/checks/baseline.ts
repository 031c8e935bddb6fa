import type { CompiledGame } from "../../engine/api.types.ts";
import { formatPlace } from "../../lang/problems.ts";
import type { Measure } from "../../lang/rules/rules.ts";
import { formatNumber } from "../format.ts";
import type { Verdict } from "../result.types.ts";
import { Trial } from "./trial.ts";

const TURNS = 1_000;

function judge({ id, at, perTurn, range }: Measure, mean: number): Verdict {
  const figure = `${id}: ${formatNumber(mean, 2)}${perTurn ? " a turn" : ""}`;
  if (range === undefined) return { passed: true, detail: figure };
  const [low, high] = range;
  return mean >= low && mean <= high
    ? { passed: true, detail: `${figure}, within ${low} to ${high}` }
    : { passed: false, detail: `${formatPlace(at)}: ${figure}, outside ${low} to ${high}` };
}

function matchLength(trial: Trial): Verdict {
  const { simulation } = trial.runner;
  let turns = 0;
  let decisions = 0;
  for (const _seed of trial.matches()) {
    trial.runner.finish();
    turns += simulation.turns;
    decisions += simulation.decisions;
  }
  const mean = (total: number): string => formatNumber(total / trial.runs, 2);
  return { passed: true, detail: `a greedy match lasts ${mean(turns)} turns and ${mean(decisions)} decisions` };
}

/** The game's measures, averaged over greedy play from the start to the horizon, are within their ranges. */
export function checkBaseline(game: CompiledGame): Verdict {
  const trial = new Trial(game, "greedy", TURNS);
  const { simulation } = trial.runner;
  const totals = game.rules.measures.map((measure) => ({ measure, sum: 0 }));
  if (totals.length === 0) return matchLength(trial);

  for (const _seed of trial.matches()) {
    simulation.haltAtHorizon();
    trial.runner.finish();
    for (const [index, total] of totals.entries()) {
      for (let seat = 0; seat < simulation.players; seat++) total.sum += simulation.measure(index, seat);
    }
  }
  // Both divisors count every seat, as the sums do.
  const verdicts = totals.map(({ measure, sum }) =>
    judge(measure, sum / (measure.perTurn ? trial.turns : trial.runs * simulation.players)),
  );
  return { passed: verdicts.every(({ passed }) => passed), detail: verdicts.map(({ detail }) => detail).join("\n") };
}
