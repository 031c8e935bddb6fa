import type { Command } from "commander";
import { OptionError } from "../../engine/index.ts";
import { percent, points, signed, within } from "../../lab/balance/phrases.ts";
import { type Comparison, reportComparison } from "../../lab/compare/report.ts";
import { COMPARISON, createComparison } from "../../lab/compare/study.ts";
import { formatCsv } from "../../lab/csv.ts";
import { formatCount, formatNumber } from "../../lab/format.ts";
import type { Estimate } from "../../lab/studies/estimates.ts";
import { playStudies } from "../../lab/studies/schedule.ts";
import { checkWritable, writeIfAsked } from "../files-out.ts";
import { openGame } from "../load.ts";
import { addParam, append, examples, GAME_HELP, type Params } from "../options.ts";
import { formatTable, type OutputOptions, printResult } from "../output.ts";
import { tellFaults } from "../simulation/faults.ts";
import { type SimulationOptions, setupFrom, withSimulationOptions } from "../simulation/options.ts";
import { withWorkshop } from "../simulation/studies.ts";

interface CompareOptions extends SimulationOptions, OutputOptions {
  readonly otherSet?: Params;
  readonly otherBot?: readonly string[];
  readonly otherDeck?: readonly string[];
  readonly csv?: string;
}

function formatComparison({
  difference,
  interval,
  verdict,
  runs,
  interrupted,
  first,
  other,
  turnsDifference,
  pairingSaves,
}: Comparison): string {
  const headline =
    verdict === "unclear"
      ? "Too few games to tell the two apart."
      : `Seat 1's win rate is ${verdict} in the other version.`;
  const rows = [
    ["First", `seat 1 wins ${within(first.winRate, percent)}`],
    ["Other", `seat 1 wins ${within(other.winRate, percent)}`],
    ["Difference", within({ value: difference, interval }, points)],
    ["Turns", `${formatNumber(first.turns.value, 2)}, then ${within(turnsDifference, signed)}`],
    ["Played", `${formatCount(runs, "seed")} on each${interrupted ? ", before it was stopped" : ""}`],
    ...(pairingSaves === undefined
      ? []
      : [["Pairing", `as sure as ${formatNumber(pairingSaves, 1)} times as many unpaired games`]]),
  ];
  return `${headline}\n${formatTable(rows)}`;
}

function comparisonCsv({ first, other, difference, interval, runs, turnsDifference }: Comparison): string {
  const rows: [string, string, Estimate][] = [
    ["first", "win rate", first.winRate],
    ["other", "win rate", other.winRate],
    ["difference", "win rate", { value: difference, interval, runs }],
    ["first", "turns", first.turns],
    ["other", "turns", other.turns],
    ["difference", "turns", turnsDifference],
  ];
  const cells = rows.map(([version, figure, estimate]) => [
    version,
    figure,
    estimate.value,
    ...estimate.interval,
    estimate.runs,
  ]);
  return formatCsv([["version", "figure", "value", "low", "high", "runs"], ...cells]);
}

async function compare(firstName: string, otherName: string | undefined, options: CompareOptions): Promise<void> {
  const { set, otherSet, otherBot, otherDeck, runs, seed } = options;
  if (otherName === undefined && !otherSet && !otherBot && !otherDeck)
    throw new OptionError("name another game, or say what differs with --other-set, --other-bot or --other-deck");
  checkWritable(options.csv);
  const first = await openGame(firstName);
  const other = otherName === undefined ? first : await openGame(otherName);
  const changed = {
    ...options,
    set: { ...set, ...otherSet },
    ...(otherBot && { bot: otherBot }),
    ...(otherDeck && { deck: otherDeck }),
  };
  const versions = [
    { sources: first.sources, setup: await setupFrom(first, options) },
    { sources: other.sources, setup: await setupFrom(other, changed) },
  ];
  // A wrong setup is refused here, before any thread starts.
  createComparison(versions);
  const results = await withWorkshop(options, (workshop, control) =>
    playStudies(workshop, { type: "compare", versions }, [COMPARISON], { runs, ...control }),
  );
  const comparison = reportComparison(results, seed);
  writeIfAsked(options.csv, () => comparisonCsv(comparison));
  printResult(options, { ok: comparison.faults.length === 0, seed, ...comparison }, formatComparison(comparison));
  tellFaults(comparison.faults);
}

export function addCompare(program: Command): void {
  withSimulationOptions(program.command("compare"))
    .description("play the same seeds on two versions of a game, or two sets of params")
    .argument("<game>", GAME_HELP)
    .argument("[other]", "the version to set against it (default: the same game)")
    .option("--other-set <name=value>", "as --set, for the other version alone", addParam)
    .option("--other-bot <name>", "as --bot, for the other version alone", append)
    .option("--other-deck <deck>", "as --deck, for the other version alone", append)
    .option("--csv <file>", "write the figures as a table")
    .addHelpText("after", examples("compare my-game my-game-v2", "compare my-game --other-set handSize=6"))
    .action(compare);
}
