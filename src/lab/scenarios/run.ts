import type { CompiledGame, LiveMatch } from "../../engine/api.types.ts";
import { ActionError, compileGame, OptionError } from "../../engine/index.ts";
import { formatPlace, formatProblem, GameError, type Place } from "../../lang/problems.ts";
import { withExcerpts } from "../../lang/read/source-text.ts";
import { describeFault, faultIn } from "../faults.ts";
import type { TestResult } from "../result.types.ts";
import { readScenarioFile } from "./read.ts";
import type { Scenario } from "./scenario.types.ts";
import { takeStep } from "./steps.ts";

function stoppedRule({ simulation }: LiveMatch): string | undefined {
  const fault = faultIn(simulation);
  return fault && `a rule was stopped at ${describeFault(fault)}`;
}

/** Returns the place and the cause of the first failure. */
function play(game: CompiledGame, scenario: Scenario): string | undefined {
  let at: Place = scenario.at;
  let failure: string | undefined;
  try {
    const match = game.start(scenario.options);
    failure = stoppedRule(match);
    for (const step of scenario.steps) {
      if (failure !== undefined) break;
      at = step.at;
      failure = takeStep(match, step, scenario.seat) ?? stoppedRule(match);
    }
  } catch (error) {
    if (!(error instanceof OptionError || error instanceof ActionError)) throw error;
    failure = error.message;
  }
  return failure && `${formatPlace(at)}: ${failure}`;
}

/** Plays each scenario of a file in a match of its own. A file with mistakes gives one failure that lists them all. */
export function runScenarioFile({ rules, sources }: CompiledGame, file: string, text: string): TestResult[] {
  try {
    const { scenarios, scripts, probes } = readScenarioFile(file, text, rules);
    const game = compileGame(sources, { scripts, probes });
    return scenarios.map((scenario) => {
      const failure = play(game, scenario);
      return { type: "scenario", name: scenario.name, passed: failure === undefined, detail: failure ?? "" };
    });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    // The game's own warnings have been told already.
    const own = error.problems.filter((problem) => problem.file === file || problem.severity === "error");
    const problems = withExcerpts(own, { files: { [file]: text }, library: {} });
    return [{ type: "scenario", name: file, passed: false, detail: problems.map(formatProblem).join("\n") }];
  }
}
