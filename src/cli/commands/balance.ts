import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { OptionError } from "../../engine/index.ts";
import { balanceCsv } from "../../lab/balance/csv.ts";
import { Laboratory } from "../../lab/balance/laboratory.ts";
import { balancePage } from "../../lab/balance/page/page.ts";
import { reportBalance } from "../../lab/balance/report.ts";
import type { BalanceReport, Finding } from "../../lab/balance/report.types.ts";
import { createBalanceStudies, sizeOf } from "../../lab/balance/studies/studies.ts";
import { commandLine } from "../../lab/command-line.ts";
import { formatCount } from "../../lab/format.ts";
import { playStudies } from "../../lab/studies/schedule.ts";
import type { Study } from "../../lab/studies/study.types.ts";
import { unknownName } from "../../lang/problems.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { attempt, HAS_PROBLEMS } from "../failure.ts";
import { checkWritable, writeIfAsked } from "../files-out.ts";
import { openGame } from "../load.ts";
import { appendIds, examples, GAME_HELP, wholeNumber } from "../options.ts";
import { type OutputOptions, printResult } from "../output.ts";
import { type SimulationOptions, setupFrom, withSimulationOptions } from "../simulation/options.ts";
import { withWorkshop } from "../simulation/studies.ts";

interface BalanceOptions extends Omit<SimulationOptions, "runs">, OutputOptions {
  readonly runs?: number;
  readonly seconds?: number;
  readonly card?: readonly string[];
  readonly only?: readonly string[];
  readonly out?: string;
  readonly csv?: string;
  readonly replays?: string;
}

const SMALL_GAME = 20;
const SECONDS = { small: 55, large: 170 };
const MARKS: Readonly<Record<Finding["tone"], string>> = { problem: "!", note: "-", good: "+", unsure: "?" };

function formatReport(
  { title, bot, matches, seconds, findings, command }: BalanceReport,
  written: readonly string[],
): string {
  return [
    `${title}: ${formatCount(matches, "match", "matches")} by ${bot}, in ${Math.round(seconds)} s\n`,
    ...findings.map(({ tone, text }) => `${MARKS[tone]} ${text}`),
    `\nTo repeat: ${command}`,
    ...written.map((file) => `Wrote ${file}`),
  ].join("\n");
}

function writeReplays({ loops, oddRuns }: BalanceReport, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const { file, save = "" } of [...loops.map(({ replay }) => replay), ...oddRuns])
    writeFileSync(join(folder, file), save);
}

function checkCards({ definitions }: Rules, cards: readonly string[] = []): void {
  const ids = definitions.map(({ id }) => id);
  const unknown = cards.find((card) => !ids.includes(card));
  if (unknown !== undefined) throw new OptionError(unknownName("card", unknown, ids));
}

/** Each study that is named gets all the runs. */
function narrowed(studies: readonly Study[], only: readonly string[] | undefined): readonly Study[] {
  const sortOf = ({ id }: Study): string => id.split(" ")[0] ?? id;
  const sorts = [...new Set(studies.map(sortOf))];
  const unknown = only?.find((name) => !sorts.includes(name));
  if (unknown !== undefined)
    throw new OptionError(`there is no study "${unknown}" (this game's are ${sorts.join(", ")})`);
  return only
    ? studies.filter((study) => only.includes(sortOf(study))).map((study) => ({ ...study, share: 1 }))
    : studies;
}

async function balance(gameIdOrFolder: string, options: BalanceOptions): Promise<void> {
  const game = await openGame(gameIdOrFolder);
  const { out, csv, replays } = options;
  checkWritable(out, csv);
  checkCards(game.rules, options.card);
  const version = {
    sources: game.sources,
    cards: options.card,
    setup: await setupFrom(game, { bot: [game.rules.balance.bot], ...options }),
  };
  const lab = new Laboratory(version);
  const studies = narrowed(createBalanceStudies(lab), options.only);
  const { runs, seconds = SECONDS[sizeOf(lab) <= SMALL_GAME ? "small" : "large"] } = options;
  const results = await withWorkshop(options, (workshop, control) =>
    playStudies(workshop, { type: "balance", ...version }, studies, { runs, seconds, ...control }),
  );
  const report = reportBalance(
    lab,
    studies,
    results,
    commandLine(["balance", gameIdOrFolder], { ...options, runs: results.runs }),
  );
  writeIfAsked(out, () => balancePage(report));
  writeIfAsked(csv, () => balanceCsv(report));
  if (replays !== undefined) attempt(`write to ${replays}`, () => writeReplays(report, replays));
  const ok = report.faults.length === 0;
  if (!ok) process.exitCode = HAS_PROBLEMS;
  const plain: unknown = JSON.parse(
    JSON.stringify({ ok, ...report }, (key, value) => (key === "save" ? undefined : value)),
  );
  printResult(
    options,
    plain,
    formatReport(
      report,
      [out, csv, replays].filter((file) => file !== undefined),
    ),
  );
}

export function addBalance(program: Command): void {
  withSimulationOptions(program.command("balance"), {
    runs: "pairs of matches for each card (default: as many as fit in --seconds)",
    bot: "the game's own under balance, or greedy",
  })
    .description("measure every card by experiment, and report what is wrong with the game")
    .argument("<game>", GAME_HELP)
    .option(
      "--seconds <n>",
      `how long to play (default: ${SECONDS.small}, or ${SECONDS.large} for a large game)`,
      wholeNumber(1, 1e6),
    )
    .option("--card <ids>", "try only these cards, and so on many more seeds; repeatable, or with commas", appendIds)
    .option(
      "--only <studies>",
      "play only these, such as matches, enemies or loops; repeatable, or with commas",
      appendIds,
    )
    .option("--out <file>", "write the report as one HTML file")
    .option("--csv <file>", "write the figures as a table")
    .option("--replays <folder>", "write the saves of loops and odd runs")
    .addHelpText("after", examples("balance my-game --out report.html"))
    .action(balance);
}
