import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { compileGame } from "../../engine/index.ts";
import { formatCount } from "../../lab/format.ts";
import { missingMedia } from "../../lang/media.ts";
import { formatProblem, GameError, isError, type Problem } from "../../lang/problems.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { findGameFolder, loadSources } from "../../node/index.ts";
import { unknownIcons } from "../../site/icons.ts";
import { HAS_PROBLEMS } from "../failure.ts";
import { tellUnautomated } from "../load.ts";
import { examples, GAME_HELP } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";

async function findProblems(gameIdOrFolder: string): Promise<{ problems: readonly Problem[]; rules?: Rules }> {
  try {
    const game = compileGame(await loadSources(gameIdOrFolder));
    const folder = findGameFolder(gameIdOrFolder);
    const missing = missingMedia(game.rules, game.sources, (path) => existsSync(join(folder, path)));
    return { problems: [...game.warnings, ...unknownIcons(game.rules), ...missing], rules: game.rules };
  } catch (error) {
    if (error instanceof GameError) return { problems: error.problems };
    throw error;
  }
}

async function check(gameIdOrFolder: string, options: OutputOptions): Promise<void> {
  const { problems, rules } = await findProblems(gameIdOrFolder);
  const errors = problems.filter(isError).length;
  const counts = `${formatCount(errors, "error")}, ${formatCount(problems.length - errors, "warning")}`;
  if (errors > 0) process.exitCode = HAS_PROBLEMS;
  for (const problem of problems) tell(formatProblem(problem));
  const unautomated = rules ? tellUnautomated(rules, Number.POSITIVE_INFINITY) : [];
  printResult(
    options,
    { ok: errors === 0, problems, unautomated },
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
