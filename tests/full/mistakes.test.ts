import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardwright, cardwrightJson, copyOfSkirmish } from "../../src/cli/cli.testing.ts";
import { ECHO_ROW } from "../../src/lab/games.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";

const misspelt = (): string => copyOfSkirmish({ "cards.csv": (text) => text.replace("deal 6", "dael 6") });

function lineOf(folder: string, file: string, text: string): number {
  return (
    readFileSync(join(folder, file), "utf8")
      .split("\n")
      .findIndex((line) => line.includes(text)) + 1
  );
}

/** The one problem that `check` finds, which it must also tell on standard error. */
function problemIn(folder: string) {
  const { status, json, stderr } = cardwrightJson(["check", folder]);
  expect([status, json.ok, json.problems.length]).toEqual([1, false, 1]);
  const [problem] = json.problems;
  expect(stderr).toContain(`${problem.file}:${problem.line}:${problem.column}: error: ${problem.message}`);
  return problem;
}

describe("a mistake in a game gets its place and its cause", () => {
  it("a misspelt verb", () => {
    expect(problemIn(misspelt())).toMatchObject({
      file: "cards.csv",
      line: 2,
      column: 26,
      message: 'unknown verb "dael"; did you mean "deal"?',
    });
  });

  it("a wrong type", () => {
    const folder = copyOfSkirmish({ "cards.csv": (text) => text.replace("deal 14 to enemy", "deal enemy to enemy") });
    expect(problemIn(folder)).toMatchObject({ file: "cards.csv", line: 5, message: expect.stringContaining("number") });
  });

  it("broken YAML", () => {
    const folder = copyOfSkirmish({ "enemies.yaml": (text) => text.replace("  hp: 36", "\thp: 36") });
    const line = lineOf(folder, "enemies.yaml", "hp: 36");
    expect(problemIn(folder)).toMatchObject({ file: "enemies.yaml", line, message: expect.stringContaining("tab") });
  });

  it("a missing file", () => {
    const folder = copyOfSkirmish();
    rmSync(join(folder, "enemies.yaml"));
    const line = lineOf(folder, "game.yaml", "enemies.yaml");
    expect(problemIn(folder)).toMatchObject({
      file: "game.yaml",
      line,
      message: expect.stringContaining("enemies.yaml"),
    });
  });

  it("a missing game", () => {
    expect(problemIn(temporaryFolder()).message).toContain("a game is a folder that has a game.yaml");
  });

  it.each([["cards"], ["sim"], ["test"], ["play", "--no-open", "--port", "0"]])("from %s too", (...command) => {
    const { status, stderr, json } = cardwrightJson([...command, misspelt()]);
    expect([status, json.ok]).toEqual([1, false]);
    expect(stderr).toContain('cards.csv:2:26: error: unknown verb "dael"');
  });

  it("but a warning is no failure", () => {
    const folder = copyOfSkirmish({ "cards.csv": (text) => text.replace("broadsword", "broadswrod") });
    const { status, json } = cardwrightJson(["check", folder]);
    expect(status).toBe(0);
    expect(json).toMatchObject({ ok: true, problems: [{ severity: "warning", line: 2 }] });
  });
});

describe("a rule that never ends is stopped and named", () => {
  it("in a card's steps", () => {
    const folder = copyOfSkirmish({
      "cards.csv": (text) => `${text}spin,Spin,Giro,0,2,,"repeat forever, gain 1 block"\n`,
    });
    const { status, stderr, json } = cardwrightJson(["sim", folder]);
    expect([status, json.ok, json.runs]).toEqual([1, false, 20]);
    expect(stderr).toContain("Stopped after 20 runs");
    expect(json.failedRuns + json.loopedRuns).toBeGreaterThan(0);
    expect(stderr).toMatch(/cards\.csv:11:\d+: .*spin.*\n.*the seed "1\/\d+"/);
  });

  it("in a chain of triggers", () => {
    const folder = copyOfSkirmish({ "cards.csv": (text) => text + ECHO_ROW });
    const { status, stderr, json } = cardwrightJson(["sim", folder, "--runs", "20"]);
    expect([status, json.runs, json.failedRuns]).toEqual([1, 20, 0]);
    expect(json.faults).toMatchObject([
      { type: "loop", runs: json.loopedRuns, cards: expect.arrayContaining(["echo"]) },
    ]);
    expect(stderr).toContain("cards.csv:11:");
  });

  it("in the flow", () => {
    const folder = copyOfSkirmish({
      "game.yaml": (text) => text.replace("  begin run\n", "  begin run\n  repeat forever, shuffle draw\n"),
    });
    const { status, stdout } = cardwright(["test", folder]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      new RegExp(`FAIL  Check: loops\\s+game.yaml:${lineOf(folder, "game.yaml", "repeat forever")}:`),
    );
  });
});

describe("a damaged save is refused, and left as it was", () => {
  it.each([
    ["cut short", (save: string) => save.slice(0, save.length / 2), /cut short|not valid JSON/],
    ["altered", (save: string) => save.replace('"1/0"', '"1/1"'), /altered|hash|replay/],
    ["from a newer format", (save: string) => JSON.stringify({ ...JSON.parse(save), format: 99 }), /newer/],
  ])("%s", (_, damage, cause) => {
    const file = join(temporaryFolder(), "save.json");
    cardwright(["sim", "skirmish", "--runs", "1", "--save", file]);
    const damaged = damage(readFileSync(file, "utf8"));
    writeFileSync(file, damaged);
    const { status, stderr, json } = cardwrightJson(["replay", file]);
    expect([status, json.ok]).toEqual([1, false]);
    expect(stderr).toContain(`${file}: `);
    expect(stderr).toMatch(cause);
    expect(readFileSync(file, "utf8")).toBe(damaged);
  });

  it("missing", () => {
    expect(cardwright(["replay", "gone.json"], temporaryFolder())).toEqual({
      status: 1,
      stdout: "",
      stderr: "error: cannot read gone.json: no such file or folder\n",
    });
  });
});

it.each([
  ["simulate", "unknown command"],
  ["sim", "missing required argument"],
  ["sim skirmish --fast", "unknown option"],
  ["sim skirmish --runs 0", "whole number"],
  ["sim skirmish --workers two", "whole number"],
  ["sim skirmish --set maxHp=", "an equals sign and a value"],
  ["sim skirmish --set maxHp=lots", "must be a number, not lots"],
  ["sim skirmish --deck random", "players bring no deck"],
  ["deck skirmish list.txt", "players bring no deck"],
  ["sim skirmish --set maxHealth=3", "maxHealth"],
  ["sim skirmish --bot gredy", 'did you mean "greedy"?'],
  ["sim skirmish --bot random --bot greedy", "player"],
  ["cards skirmish --lang fr", "it has en, es"],
])("`%s` is wrong usage", (line, cause) => {
  const { status, stderr, json } = cardwrightJson(line.split(" "));
  expect([status, json.ok]).toEqual([2, false]);
  expect(stderr).toContain(cause);
});
