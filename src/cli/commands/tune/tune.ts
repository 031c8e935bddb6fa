import { relative } from "node:path";
import type { Command } from "commander";
import { OptionError } from "../../../engine/index.ts";
import { percent, within } from "../../../lab/balance/phrases.ts";
import { formatCsv } from "../../../lab/csv.ts";
import { formatCount, formatNumber } from "../../../lab/format.ts";
import type { Estimate } from "../../../lab/studies/estimates.ts";
import { findKnob, type Span } from "../../../lab/tune/knobs.ts";
import type { Target } from "../../../lab/tune/search.ts";
import { checkEnds, type Tuning, tune } from "../../../lab/tune/tune.ts";
import { formatPlace } from "../../../lang/problems.ts";
import { findGameFolder } from "../../../node/index.ts";
import { HAS_PROBLEMS } from "../../failure.ts";
import { checkWritable, writeIfAsked } from "../../files-out.ts";
import { openGame } from "../../load.ts";
import { examples, GAME_HELP } from "../../options.ts";
import { formatTable, type OutputOptions, printResult, tell } from "../../output.ts";
import { tellFaults } from "../../simulation/faults.ts";
import { type SimulationOptions, setupFrom, withSimulationOptions } from "../../simulation/options.ts";
import { withWorkshop } from "../../simulation/studies.ts";
import { addSpan, isRate, toTarget } from "./options.ts";
import { type Change, writeChanges } from "./write.ts";

interface TuneOptions extends SimulationOptions, OutputOptions {
  readonly vary: readonly Span[];
  readonly target: Target;
  readonly write?: boolean;
  readonly csv?: string;
}

/** How far the confirmed interval may lie from the target: in a rate, or else as a share of the target. */
const TOLERANCE = 0.02;

const showing = ({ figure }: Target): ((value: number) => string) =>
  isRate(figure) ? percent : (value) => formatNumber(value, 2);

/** Why the answer will not do, if it will not. */
function objection({ confirmed, best, bracketed, trials }: Tuning, target: Target): string | undefined {
  if (!confirmed) return "it was stopped before the answer was confirmed";
  const slack = TOLERANCE * (isRate(target.figure) ? 1 : target.value);
  const meets = ({ interval: [low, high] }: Estimate): boolean =>
    target.value >= low - slack && target.value <= high + slack;
  if (meets(confirmed[target.figure])) return undefined;
  if (best && meets(best.estimate)) return "fresh seeds did not confirm the answer; try more --runs";
  const [show, found] = [showing(target), trials.map(({ estimate }) => estimate.value)];
  const wanted = `${target.figure} cannot be ${show(target.value)}`;
  if (bracketed)
    return `${wanted}: it jumps past that between two neighbouring values; vary something finer, or something else too`;
  return `${wanted} within these ranges: it goes only from ${show(Math.min(...found))} to ${show(Math.max(...found))}; widen them, or vary something else`;
}

function formatTuning(
  { confirmed, best, trials, freshSeed }: Tuning,
  target: Target,
  changes: readonly Change[],
): string {
  const estimate = confirmed?.[target.figure] ?? best?.estimate;
  if (!estimate) return "No trial was finished.";
  const rows = changes.map(({ name, value, to, at }) => [
    name,
    value === to ? `stays ${value}` : `${value} -> ${to}`,
    at ? formatPlace(at) : "",
  ]);
  const seeds = confirmed ? `fresh seeds ("${freshSeed}")` : "the search's own seeds, not confirmed";
  return `${formatTable(rows)}\n${target.figure}: ${within(estimate, showing(target))}, in ${formatCount(estimate.runs, "run")} on ${seeds}, after ${formatCount(trials.length, "trial")}`;
}

async function runTune(gameIdOrFolder: string, options: TuneOptions): Promise<void> {
  const { vary, target, runs, set = {}, write } = options;
  const game = await openGame(gameIdOrFolder);
  const folder = findGameFolder(gameIdOrFolder);
  if (write && relative(folder, gameIdOrFolder.replace(/game\.yaml$/, "") || ".") !== "")
    throw new OptionError(
      `--write does not edit a bundled game; make a copy with "cardwright new my-game --from ${game.id}"`,
    );
  const both = vary.find(({ name }) => Object.hasOwn(set, name));
  if (both) throw new OptionError(`"${both.name}" is both set and varied`);
  checkWritable(options.csv);
  const knobs = vary.map((span) => findKnob(game.sources, game.rules, span));
  const version = { sources: game.sources, setup: await setupFrom(game, options) };
  checkEnds(version, knobs);
  const tuning = await withWorkshop(options, (workshop, control) =>
    tune(workshop, version, knobs, target, { runs, ...control }),
  );

  const { best, trials, confirmed, interrupted, faults } = tuning;
  const changes = knobs.map((knob, index): Change => ({ ...knob, to: best?.values[index] ?? knob.value }));
  const error = objection(tuning, target);
  const ok = error === undefined && faults.length === 0;
  if (write && ok)
    writeChanges(
      folder,
      game.sources,
      changes.filter(({ value, to }) => value !== to),
    );
  const named = (values: readonly number[]): Record<string, number | undefined> =>
    Object.fromEntries(knobs.map(({ name }, index) => [name, values[index]]));
  const rows = trials.map(({ values, estimate }) => [...values, estimate.value, ...estimate.interval, estimate.runs]);
  writeIfAsked(options.csv, () =>
    formatCsv([[...knobs.map(({ name }) => name), target.figure, "low", "high", "runs"], ...rows]),
  );
  const json = {
    ok,
    error,
    params: named(changes.map(({ to }) => to)),
    winRate: confirmed?.winRate.value,
    interval: confirmed?.winRate.interval,
    confirmed,
    changes: changes.map(({ name, value, to, at }) => ({ name, from: value, to, ...at })),
    written: write === true && ok,
    trials: trials.map(({ values, estimate }) => ({ params: named(values), ...estimate })),
    interrupted,
    faults,
  };
  const footer = !ok ? "" : write ? "\nThe files are changed." : "\nNo file is changed. Add --write to do that.";
  printResult(options, json, formatTuning(tuning, target, changes) + footer);
  tellFaults(faults);
  if (error !== undefined) tell(`error: ${error}`);
  if (!ok) process.exitCode = HAS_PROBLEMS;
}

export function addTune(program: Command): void {
  withSimulationOptions(program.command("tune"))
    .description("search for the numbers at which a game meets a target, and confirm them on fresh seeds")
    .argument("<game>", GAME_HELP)
    .requiredOption(
      "--vary <name=low..high>",
      "a param, CARD.STAT, or CARD.effect.N for a number in a rule; repeatable",
      addSpan,
    )
    .requiredOption("--target <figure=value>", "winRate (of seat 1), draws, turns or decisions", toTarget)
    .option("--write", "put the answer in the game's files")
    .option("--csv <file>", "write every trial as a table")
    .addHelpText("after", examples("tune my-game --vary handSize=3..8 --target winRate=0.5"))
    .action(runTune);
}
