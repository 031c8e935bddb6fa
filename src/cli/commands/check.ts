import type { Command } from "commander";
import { compileGame } from "../../engine/index.ts";
import { formatCount } from "../../lab/format.ts";
import { formatProblem, GameError, type Problem } from "../../lang/problems.ts";
import { loadSources } from "../../node/index.ts";
import { unknownIcons } from "../../site/icons.ts";
import { HAS_PROBLEMS } from "../failure.ts";
import { examples, GAME_HELP } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";

async function findProblems(gameIdOrFolder: string): Promise<readonly Problem[]> {
  try {
    const game = compileGame(await loadSources(gameIdOrFolder));
    return [...game.warnings, ...unknownIcons(game.rules)];
  } catch (error) {
    if (error instanceof GameError) return error.problems;
    throw error;
  }
}

async function check(gameIdOrFolder: string, options: OutputOptions): Promise<void> {
  const problems = await findProblems(gameIdOrFolder);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const counts = `${formatCount(errors, "error")}, ${formatCount(problems.length - errors, "warning")}`;
  if (errors > 0) process.exitCode = HAS_PROBLEMS;
  for (const problem of problems) tell(formatProblem(problem));
  printResult(
    options,
    { ok: errors === 0, problems },
    `${gameIdOrFolder}: ${problems.length === 0 ? "no problems" : counts}`,
  );
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find the mistakes in a game's files")
    .argument("<game>", GAME_HELP)
    .addHelpText("after", examples("check my-game"))
    .action(check);
}
