import type { Command } from "commander";
import { formatCount, formatNumber } from "../../lab/format.ts";
import { simulateOnThreads } from "../../lab/node/pool.ts";
import { simulateOn } from "../../lab/node/queue/players.ts";
import type { SimulationReport } from "../../lab/report.ts";
import { Runner } from "../../lab/runner.ts";
import { packagePath } from "../../node/index.ts";
import { writeIfAsked } from "../files-out.ts";
import { openGame, tellUnautomated, titleOf } from "../load.ts";
import { examples, GAME_HELP } from "../options.ts";
import { formatTable, type OutputOptions, printResult, tell } from "../output.ts";
import { tellFaults } from "../simulation/faults.ts";
import { type SimulationOptions, STANDARD_DECK, setupFrom, withSimulationOptions } from "../simulation/options.ts";
import { withProgress } from "../simulation/progress.ts";
import { withQueue } from "../simulation/queue.ts";

interface SimOptions extends SimulationOptions, OutputOptions {
  readonly save?: string;
}

function percent(rate: number): string {
  return `${(rate * 100).toFixed(2)}%`;
}

function formatReport(title: string, report: SimulationReport, decks: readonly string[]): string {
  const { runs, seed, seats, draws, meanTurns, meanDecisions, decisions, seconds, failedRuns, loopedRuns } = report;
  const ifAny = (label: string, count: number): string[][] =>
    count === 0 ? [] : [[label, `${formatNumber(count)} (${percent(count / runs)})`]];
  const rows = [
    ...seats.map(({ bot, winRate, interval: [low, high] }, seat) => [
      `Seat ${seat + 1} (${bot}${decks[seat] === undefined ? "" : `, deck: ${decks[seat]}`})`,
      `wins ${percent(winRate)}, 95% interval ${percent(low)} to ${percent(high)}`,
    ]),
    ...ifAny("Draws", draws),
    ...ifAny("Failed runs", failedRuns),
    ...ifAny("Runs with a loop", loopedRuns),
    ["A run", `${meanTurns > 0 ? `${meanTurns.toFixed(2)} turns, ` : ""}${meanDecisions.toFixed(2)} decisions`],
    ["Played", `${formatCount(decisions, "decision")} in ${seconds.toFixed(2)} s`],
    ["Digest", report.digest],
  ];
  return `${title}: ${formatCount(runs, "run")} with the seed "${seed}"\n${formatTable(rows)}`;
}

async function simulate(gameIdOrFolder: string, options: SimOptions): Promise<void> {
  const game = await openGame(gameIdOrFolder);
  const runner = new Runner(game, await setupFrom(game, options));
  const { runs, workers, queue, save: saveFile } = options;
  writeIfAsked(saveFile, () => runner.save(0));
  const workerFile = packagePath("dist", "sim-worker.js");
  const report = await withProgress(runs, (onProgress) =>
    queue === undefined
      ? simulateOnThreads(runner, { runs, workers, workerFile, onProgress })
      : withQueue(queue, (client) => simulateOn(client, runner, runs, onProgress)),
  );
  const ok = report.faults.length === 0;
  const decks = options.deck ? report.seats.map((_, seat) => options.deck?.[seat] ?? STANDARD_DECK) : [];
  const seats = report.seats.map((seat, index) => ({ ...seat, deck: decks[index] }));
  printResult(
    options,
    { ok, game: game.id, ...report, seats, unautomated: tellUnautomated(game.rules) },
    formatReport(titleOf(game.rules.about), report, decks),
  );
  tellFaults(report.faults);
  if (report.runs < runs) tell(`Stopped after ${formatCount(report.runs, "run")}, since so many met a faulty rule.`);
}

export function addSim(program: Command): void {
  withSimulationOptions(program.command("sim"))
    .description("have bots play many matches, and report who wins")
    .argument("<game>", GAME_HELP)
    .option("--save <file>", "write the save of the first run")
    .addHelpText(
      "after",
      examples("sim my-game --runs 1000 --bot greedy --set handSize=4", "sim my-game --deck mine.txt --deck random"),
    )
    .action(simulate);
}
