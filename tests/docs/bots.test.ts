import { expect, test } from "vitest";
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { loadSources } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const page = readPage("docs", "bots.md");
const skirmish = await loadSources("skirmish");
const [careful = ""] = blocksIn(page, "yaml");
const lines = examplesIn(page, ["A line begins", "A whole line"]);

const game = compileGame({
  ...skirmish,
  files: {
    ...skirmish.files,
    "bots/careful.yaml": careful,
    "bots/lines.yaml": `format: 1\nprefer: ${JSON.stringify(lines.join("\n"))}\n`,
  },
});

test("the script on the page wins Skirmish, which random play seldom does", () => {
  expect(new Runner(game, { seed: "manual", bots: ["careful"] }).tally(0, 5).wins[0]).toBeGreaterThanOrEqual(3);
});

test("every line on the page loads and runs", () => {
  expect(game.rules.bots.find(({ id }) => id === "lines")?.preferences).toHaveLength(9);
  const runner = new Runner(game, { seed: "manual", bots: ["lines"] });
  runner.tally(0, 1);
  expect(runner.simulation.outcome).toEqual({ winners: expect.any(Array), losers: expect.any(Array) });
});
