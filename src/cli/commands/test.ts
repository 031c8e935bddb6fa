import type { Command } from "commander";
import { OptionError } from "../../engine/index.ts";
import { runChecks } from "../../lab/checks/checks.ts";
import { checkLimits } from "../../lab/checks/limits.ts";
import type { TestResult } from "../../lab/result.types.ts";
import { runScenarioFile } from "../../lab/scenarios/run.ts";
import { GameError } from "../../lang/problems.ts";
import { loadScenarioFiles } from "../../node/index.ts";
import { HAS_PROBLEMS } from "../failure.ts";
import { openGame } from "../load.ts";
import { append, examples, GAME_HELP } from "../options.ts";
import { type OutputOptions, print, printResult, tell } from "../output.ts";

function formatResult({ type, name, passed, detail }: TestResult): string {
  const heading = `${passed ? "ok  " : "FAIL"}  ${{ scenario: "", check: "Check: ", limit: "Limit: " }[type]}${name}`;
  return detail === "" ? heading : `${heading}\n${detail.replace(/^/gm, "        ")}`;
}

interface TestOptions extends OutputOptions {
  readonly only?: readonly string[];
}

async function* runTests(gameIdOrFolder: string, only: TestOptions["only"]): AsyncGenerator<TestResult> {
  try {
    const game = await openGame(gameIdOrFolder);
    const files = loadScenarioFiles(gameIdOrFolder);
    const scenarios = Object.entries(files).flatMap(([file, text]) =>
      [...runScenarioFile(game, file, text)].map((result) => ({ file, result })),
    );
    // A file that does not load is reported under its own name. It might hold a wanted scenario, so it always counts.
    const fits = ({ file, result }: (typeof scenarios)[number], text: string): boolean =>
      result.name === file || `${file} ${result.name}`.toLowerCase().includes(text.toLowerCase());
    const stray = only?.find((text) => !scenarios.some((each) => fits(each, text)));
    if (stray !== undefined) throw new OptionError(`no scenario has "${stray}" in its name or its file's`);
    yield* scenarios.filter((each) => only?.some((text) => fits(each, text)) ?? true).map(({ result }) => result);
    if (only !== undefined) return;
    yield* runChecks(game);
    yield* checkLimits(game);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    // It counts, so that a script that reads only `failed` does not take a broken game for a sound one.
    tell(error.message);
    yield { type: "check", name: "the game loads", passed: false, detail: "" };
  }
}

async function test(gameIdOrFolder: string, options: TestOptions): Promise<void> {
  const results: TestResult[] = [];
  for await (const result of runTests(gameIdOrFolder, options.only)) {
    results.push(result);
    if (!options.json) print(formatResult(result));
  }
  const passed = results.filter((result) => result.passed).length;
  const failed = results.length - passed;
  if (failed > 0) process.exitCode = HAS_PROBLEMS;
  printResult(options, { ok: failed === 0, passed, failed, results }, `\n${passed} passed, ${failed} failed`);
}

export function addTest(program: Command): void {
  program
    .command("test")
    .description("run a game's scenarios, the five checks and its balance limits")
    .argument("<game>", GAME_HELP)
    .option(
      "--only <text>",
      "run only the scenarios whose name or file has this text, and no checks; repeatable",
      append,
    )
    .addHelpText("after", examples("test my-game"))
    .action(test);
}
