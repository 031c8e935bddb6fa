// What every bundled game and every example gets for free.

import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { bundledGames, packagePath } from "../../src/node/index.ts";
import { runScript } from "./scripts.testing.ts";

const games = [
  ...bundledGames().map(({ id }) => [id, id]),
  ...readdirSync(packagePath("examples")).map((name) => [name, packagePath("examples", name)]),
];

// Most of Ascent is out of reach of a random match, so it has a stronger test of its own.
// The examples' cards have no rules of their own.
const surveyed = bundledGames().flatMap(({ id }) => (id === "ascent" ? [] : [id]));
let properties = {};
let surveys = {};

// One process for all the games takes half the time of one for each.
beforeAll(() => {
  properties = runScript("check-properties.ts", "1", ...games.map(([, id]) => id));
  surveys = runScript("unplayed-cards.ts", "100", ...surveyed);
}, 300_000);

describe.each(games)("%s", (_, id) => {
  test("has no mistake and no warning, so it lacks no translation", () => {
    expect(cardwrightJson(["check", id]).json).toMatchObject({ problems: [], unautomated: [] });
  });

  test("passes its scenarios and the five checks", () => {
    const { results } = cardwrightJson(["test", id]).json;
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(results.filter(({ type }) => type === "scenario").length).toBeGreaterThan(10);
  });

  test("has the engine's properties through a whole match", () => {
    const { steps, failures } = properties[id];
    expect(failures).toEqual({});
    expect(steps).toBeGreaterThan(5);
  });

  test.runIf(surveyed.includes(id))("has no card that neither a random match nor a scenario plays", () => {
    expect(surveys[id]).toEqual({ faults: [], unplayed: [] });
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
