import type { CompiledGame } from "../../engine/api.types.ts";
import { OptionError } from "../../engine/index.ts";
import { formatPlace } from "../../lang/problems.ts";
import type { Measure } from "../../lang/rules/rules.ts";
import { formatNumber } from "../format.ts";
import type { Verdict } from "../result.types.ts";
import { Trial } from "./trial.ts";

const TURNS = 1_000;
const USUAL_BOT = "greedy";

function judge({ id, at, perTurn, range, bot }: Measure, mean: number): Verdict {
  const figure = `${id}: ${formatNumber(mean, 2)}${perTurn ? " a turn" : ""}${bot === USUAL_BOT ? "" : ` with the ${bot} bot`}`;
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

/** The mean of each of the game's measures, from the start of a match to the horizon. */
function takeMeasures(trial: Trial): number[] {
  const { simulation, game } = trial.runner;
  const totals = game.rules.measures.map(({ perTurn }) => ({ perTurn, sum: 0 }));
  for (const _seed of trial.matches()) {
    simulation.haltAtHorizon();
    trial.runner.finish();
    for (const [index, total] of totals.entries()) {
      for (let seat = 0; seat < simulation.players; seat++) total.sum += simulation.measure(index, seat);
    }
  }
  // Both divisors count every seat, as the sums do.
  return totals.map(({ perTurn, sum }) => sum / (perTurn ? trial.turns : trial.runs * simulation.players));
}

/** The game's measures, each averaged over the play of its bot, are within their ranges. */
export function checkBaseline(game: CompiledGame): Verdict {
  const { measures } = game.rules;
  if (measures.length === 0) return matchLength(new Trial(game, USUAL_BOT, TURNS));
  const meansByBot = new Map<string, number[]>();
  const verdicts = measures.map((measure, index): Verdict => {
    try {
      const means = meansByBot.get(measure.bot) ?? takeMeasures(new Trial(game, measure.bot, TURNS));
      meansByBot.set(measure.bot, means);
      return judge(measure, means[index] ?? 0);
    } catch (error) {
      if (!(error instanceof OptionError)) throw error;
      return { passed: false, detail: `${formatPlace(measure.at)}: ${measure.id}: ${error.message}` };
    }
  });
  return { passed: verdicts.every(({ passed }) => passed), detail: verdicts.map(({ detail }) => detail).join("\n") };
}
