// Skirmish's figures come from an independent model of its rules. They take many runs, so they use the built command.
import { describe, expect, it } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { skirmish } from "../../src/lab/games.testing.ts";
import { Runner } from "../../src/lab/runner.ts";

const RUNS = 100_000;

function simulate(runs: number, ...flags: string[]) {
  return cardwrightJson(["sim", "skirmish", "--seed", "reference", "--runs", String(runs), ...flags]).json;
}

/** To agree is to be within four standard errors, plus the reference's last printed digit. */
function expectAgreement(mean: number, variance: number, reference: number, lastDigit: number): void {
  expect(Math.abs(mean - reference)).toBeLessThanOrEqual(4 * Math.sqrt(variance / RUNS) + lastDigit);
}

function varianceOf(values: readonly number[]): number {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
}

describe("random play agrees with the reference", () => {
  it("with the default params", () => {
    const { seats, meanTurns, decisions } = simulate(RUNS);
    // A report has only means, so the spread of a run's length is taken from a smaller sample.
    const runner = new Runner(skirmish, { seed: "spread", bots: ["random"] });
    const sample = Array.from({ length: 500 }, (_, run) => runner.tally(run, 1));
    expectAgreement(seats[0].winRate, 0.0077 * (1 - 0.0077), 0.0077, 0.00001);
    expectAgreement(meanTurns, varianceOf(sample.map((run) => run.turns)), 15.54, 0.01);
    expectAgreement(decisions / RUNS, varianceOf(sample.map((run) => run.decisions)), 46.1, 0.01);
  });

  it.each([
    ["--set maxHp=80", 0.106],
    ["--set maxHp=120 --set heal=0", 0.31],
  ])("with %s", (flags, rate) => {
    expectAgreement(simulate(RUNS, ...flags.split(" ")).seats[0].winRate, rate * (1 - rate), rate, 0.001);
  });
});

it("greedy play nearly always wins", () => {
  expect(simulate(5_000, "--bot", "greedy").seats[0].winRate).toBeGreaterThanOrEqual(0.997);
});
