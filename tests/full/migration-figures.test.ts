// Migration's figures come from an independent model of its rules. They take many runs, so they use the built command.
import { it } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { loadSources } from "../../src/node/index.ts";
import { expectAgreement, varianceOf } from "./figures.testing.ts";

const migration = compileGame(await loadSources("migration"));

it.each([
  { bot: "random", distance: 2, runs: 50_000, rate: 0.4917, digit: 0.0001, decisions: 10.92 },
  { bot: "random", distance: 10, runs: 50_000, rate: 0.00187, digit: 0.00001, decisions: 15.51 },
  { bot: "dodge", distance: 10, runs: 20_000, rate: 0.5122, digit: 0.0001, decisions: 40.46 },
])("$bot agrees with the reference over $distance flights", ({ bot, distance, runs, rate, digit, decisions }) => {
  const flags = ["--seed", "reference", "--runs", String(runs), "--bot", bot, "--set", `distance=${distance}`];
  const report = cardwrightJson(["sim", "migration", ...flags]).json;
  // A report has only means, so the spread of a run's length is taken from a smaller sample.
  const runner = new Runner(migration, { seed: "spread", bots: [bot], params: { distance } });
  const lengths = Array.from({ length: 150 }, (_, run) => runner.tally(run, 1).decisions);
  expectAgreement(report.seats[0].winRate, rate * (1 - rate), runs, rate, digit);
  expectAgreement(report.decisions / runs, varianceOf(lengths), runs, decisions, 0.01);
});
