// `npm run bench [-- SECONDS]`. docs/speed.md explains the method. It exits with 1 if a target is missed.

import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { formatTable } from "../src/cli/output.ts";
import { formatNumber } from "../src/lab/format.ts";
import { bundledGames } from "../src/node/game-folders.ts";
import { packagePath } from "../src/node/package-root.ts";
import { type LoadCost, SHEET_FORMS } from "./many-cards.ts";
import type { Measurement } from "./measure.ts";

const SECONDS = Number(process.argv[2] ?? 3);
const ROUNDS = 3;
const LEAST_RATIO = 200;
const LEAST_SEARCH_RATIO = 150;
const LEAST_GAME_RATIOS = {
  ante: 30,
  ascent: 30,
  lexicon: 5,
  market: 30,
  migration: 30,
  sigil: 30,
  stacks: 30,
  tavern: 30,
};
const MOST_GROWTH = 0.2;
const MOST_MEGABYTES = 300;
const FEW_CARDS = 500;
const MOST_LOAD_RATIO = 12;

function node(...args: string[]): string {
  return execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function speed({ decisions, seconds }: Measurement): number {
  return decisions / seconds;
}

function iterationRate({ runs, seconds }: Measurement): number {
  return runs / seconds;
}

function measure(contender: string, ...game: string[]): Measurement {
  return JSON.parse(node(fileURLToPath(new URL(`${contender}.js`, import.meta.url)), String(SECONDS), ...game));
}

function median(measurements: readonly Measurement[], rate: typeof speed = speed): Measurement {
  const middle = measurements.toSorted((a, b) => rate(a) - rate(b))[measurements.length >> 1];
  if (middle === undefined) throw new Error("nothing was measured");
  return middle;
}

function verdict(target: string, met: boolean): void {
  console.log(`Target: ${target}. ${met ? "Met" : "MISSED"}.\n`);
  if (!met) process.exitCode = 1;
}

/** Returns boardgame.io's decisions a second. */
function compareSpeed(): number {
  console.log(`Skirmish under random play on one core: the median of ${ROUNDS} rounds of ${SECONDS} CPU seconds`);
  // The contenders take turns, so that a busy spell on the machine does not fall on one alone.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    rival: measure("boardgame-io"),
    ours: measure("cardwright"),
    limit: measure("hard-coded"),
  }));
  const rival = median(rounds.map((round) => round.rival));
  const ours = median(rounds.map((round) => round.ours));
  const limit = median(rounds.map((round) => round.limit));
  const rows = Object.entries({ "boardgame.io": rival, Cardwright: ours, "hard-coded": limit }).map(
    ([name, result]) => [
      name,
      formatNumber(speed(result)),
      formatNumber(speed(result) / speed(rival), 1),
      (speed(result) / speed(limit)).toFixed(3),
      `${((100 * result.wins) / result.runs).toFixed(2)}%`,
      (result.decisions / result.runs).toFixed(1),
    ],
  );
  console.log(formatTable([["", "Decisions/s", "x boardgame.io", "x hard-coded", "Wins", "Decisions/run"], ...rows]));
  verdict(`at least ${LEAST_RATIO} times boardgame.io`, speed(ours) / speed(rival) >= LEAST_RATIO);
  return speed(rival);
}

function compareGames(rival: number): void {
  console.log("The other games under random play, against boardgame.io's Skirmish");
  const results = bundledGames()
    .filter(({ id }) => id !== "skirmish")
    .map(({ id }) => ({ id, ...median(Array.from({ length: ROUNDS }, () => measure("cardwright", id))) }));
  const rows = results.map((result) => [
    result.id,
    formatNumber(speed(result)),
    formatNumber(speed(result) / rival, 1),
    (result.decisions / result.runs).toFixed(1),
    `${result.megabytes.toFixed(0)} MB`,
  ]);
  console.log(formatTable([["", "Decisions/s", "x boardgame.io", "Decisions/run", "Memory"], ...rows]));
  for (const [id, least] of Object.entries(LEAST_GAME_RATIOS))
    verdict(
      `${id} at least ${least} times boardgame.io, in under ${MOST_MEGABYTES} MB`,
      results.some((each) => each.id === id && speed(each) / rival >= least && each.megabytes < MOST_MEGABYTES),
    );
}

function compareSearch(): void {
  console.log("Search from the opening of Skirmish, with uniform-random playouts to the end of the run");
  const rounds = Array.from({ length: ROUNDS }, () => ({
    rival: measure("boardgame-io-search"),
    ours: measure("cardwright-search"),
  }));
  const rival = median(
    rounds.map((round) => round.rival),
    iterationRate,
  );
  const ours = median(
    rounds.map((round) => round.ours),
    iterationRate,
  );
  const rows = Object.entries({ "boardgame.io": rival, Cardwright: ours }).map(([name, result]) => [
    name,
    formatNumber(iterationRate(result)),
    formatNumber(iterationRate(result) / iterationRate(rival), 1),
    (result.decisions / result.runs).toFixed(1),
  ]);
  console.log(formatTable([["", "Iterations/s", "x boardgame.io", "Decisions/iteration"], ...rows]));
  verdict(
    `at least ${LEAST_SEARCH_RATIO} times boardgame.io`,
    iterationRate(ours) / iterationRate(rival) >= LEAST_SEARCH_RATIO,
  );
}

function peakMegabytes(runs: number, workers: number): number {
  const reporter = new URL("report-memory.js", import.meta.url).href;
  const sim = ["sim", packagePath("games", "skirmish"), "--runs", String(runs), "--workers", String(workers)];
  const kilobytes = node("--import", reporter, packagePath("dist", "cli.js"), ...sim)
    .split("\n")
    .at(-1);
  return (Number(kilobytes) * 1024) / 1e6;
}

function compareMemory(): void {
  console.log("Peak memory of cardwright sim");
  const results = [...new Set([1, availableParallelism()])].map((workers) => {
    const [few, many] = [peakMegabytes(10_000, workers), peakMegabytes(1_000_000, workers)];
    return { workers, few, many, growth: many / few - 1 };
  });
  const rows = results.map(({ workers, few, many, growth }) => [
    String(workers),
    `${few.toFixed(0)} MB`,
    `${many.toFixed(0)} MB`,
    `${(100 * growth).toFixed(0)}%`,
  ]);
  console.log(formatTable([["Workers", "10,000 runs", "1,000,000 runs", "Growth"], ...rows]));
  verdict(
    `within ${100 * MOST_GROWTH}% and under ${MOST_MEGABYTES} MB`,
    results.every(({ many, growth }) => growth <= MOST_GROWTH && many < MOST_MEGABYTES),
  );
}

function compareLoading(): void {
  console.log("Loading Skirmish with more cards: reading, checking, compiling and the first deal");
  const script = fileURLToPath(new URL("load.js", import.meta.url));
  const cost = (form: string, cards: number): LoadCost => JSON.parse(node("--expose-gc", script, form, String(cards)));
  const results = SHEET_FORMS.map(({ id }) => ({ id, few: cost(id, FEW_CARDS), many: cost(id, 10 * FEW_CARDS) }));
  const figures = [
    ["seconds", "s", 2],
    ["megabytes", "MB held", 1],
    ["peakMegabytes", "MB at the peak", 0],
  ] as const;
  const rows = results.flatMap(({ id, few, many }) =>
    figures.map(([figure, unit, digits]) => [
      `${id}, ${unit}`,
      few[figure].toFixed(digits),
      many[figure].toFixed(digits),
      (many[figure] / few[figure]).toFixed(1),
    ]),
  );
  console.log(formatTable([["", `${FEW_CARDS} cards`, `${formatNumber(10 * FEW_CARDS)} cards`, "Times"], ...rows]));
  verdict(
    `ten times the cards in at most ${MOST_LOAD_RATIO} times the time and memory`,
    results.every(({ few, many }) => figures.every(([figure]) => many[figure] <= MOST_LOAD_RATIO * few[figure])),
  );
}

if (!(SECONDS > 0 && Number.isFinite(SECONDS))) {
  console.error("usage: npm run bench [-- SECONDS]");
  process.exit(2);
}
console.log(
  `Node ${process.version} on ${cpus()[0]?.model ?? "an unknown processor"}, ${availableParallelism()} cores\n`,
);
compareGames(compareSpeed());
compareSearch();
compareMemory();
compareLoading();
