// Market's figures come from an independent model of its rules. They take many runs, so they use the built command.
import { it } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { loadSources } from "../../src/node/index.ts";
import { expectAgreement, varianceOf } from "./figures.testing.ts";

const market = compileGame(await loadSources("market"));
const RUNS = 10_000;

it.each([
  { first: "treasure", rates: [0.244, 0.424, 0.332], turns: 34.21 },
  { first: "treasure-draw", rates: [0.495, 0.174, 0.331], turns: 32.35 },
])("$first against treasure agrees with the reference", ({ first, rates, turns }) => {
  const flags = ["--seed", "reference", "--runs", String(RUNS), "--bot", first, "--bot", "treasure"];
  const report = cardwrightJson(["sim", "market", ...flags]).json;
  const found = [...report.seats.map(({ winRate }) => winRate), report.draws / RUNS];
  for (const [index, rate] of rates.entries()) expectAgreement(found[index], rate * (1 - rate), RUNS, rate, 0.001);
  // A report has only means, so the spread of a run's length is taken from a smaller sample.
  const runner = new Runner(market, { seed: "spread", bots: [first, "treasure"] });
  const lengths = Array.from({ length: 40 }, (_, run) => runner.tally(run, 1).turns);
  expectAgreement(report.meanTurns, varianceOf(lengths), RUNS, turns, 0.01);
});
