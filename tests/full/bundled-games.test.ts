// What every bundled game and every example gets for free.

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { bundledGames, packagePath } from "../../src/node/index.ts";
import { runScript } from "./scripts.testing.ts";

const games = [
  ...bundledGames().map(({ id }) => [id, id]),
  ...readdirSync(packagePath("examples")).map((name) => [name, packagePath("examples", name)]),
];

describe.each(games)("%s", (name, id) => {
  test("has no mistake and no warning, so it lacks no translation", () => {
    expect(cardwrightJson(["check", id]).json).toMatchObject({ problems: [], unautomated: [] });
  });

  test("passes its scenarios and the five checks", () => {
    const { results } = cardwrightJson(["test", id]).json;
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(results.filter(({ type }) => type === "scenario").length).toBeGreaterThan(10);
  });

  test("has the engine's properties through a whole match", () => {
    const { steps, failures } = runScript("check-properties.ts", id);
    expect(failures).toEqual({});
    expect(steps).toBeGreaterThan(5);
  });

  // Most of Ascent is out of reach of a random match, so it has a stronger test of its own.
  // The examples' cards have no rules of their own.
  test.skipIf(id === "ascent" || id !== name)("has no card that neither a random match nor a scenario plays", () => {
    expect(runScript("unplayed-cards.ts", id)).toEqual({ faults: [], unplayed: [] });
  });
});

test.each(["ante", "market", "sigil", "stacks", "tavern"])(
  "in %s, at most a quarter of the cards differ from another only in numbers",
  (id) => {
    const shapes = cardwrightJson(["cards", id, "--all"]).json.flatMap(({ kind, text }) =>
      text ? [`${kind} ${text.replace(/[\d.]+/g, "#")}`] : [],
    );
    const repeats = shapes.filter((shape) => shapes.indexOf(shape) !== shapes.lastIndexOf(shape));
    expect(repeats.length / shapes.length).toBeLessThanOrEqual(0.25);
  },
);
