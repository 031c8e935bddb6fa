// What every bundled game gets for free.
import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { bundledGames, packagePath } from "../../src/node/index.ts";

describe.each(bundledGames().map(({ id }) => id))("%s", (id) => {
  test("has no mistake and no warning, so it lacks no translation", () => {
    expect(cardwrightJson(["check", id]).json.problems).toEqual([]);
  });

  test("passes its scenarios and the five checks", () => {
    const { results } = cardwrightJson(["test", id]).json;
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(results.filter(({ type }) => type === "scenario").length).toBeGreaterThan(10);
  });

  test("has the engine's properties through whole matches", () => {
    const args = ["--import", "tsx", packagePath("scripts", "check-properties.ts"), id, "2"];
    const { steps, failures } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1e8 }));
    expect(failures).toEqual({});
    expect(steps).toBeGreaterThan(10);
  });
});
