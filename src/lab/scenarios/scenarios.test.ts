import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { CompiledGame } from "../../engine/api.types.ts";
import { compileGame } from "../../engine/index.ts";
import { bundledGames, loadScenarioFiles, loadSources, packagePath } from "../../node/index.ts";
import { ECHO_ROW, NIM, skirmish, skirmishWith, tinyGame } from "../games.testing.ts";
import { runScenarioFile } from "./run.ts";

/** What goes wrong with one scenario. Its first step is on line 5. */
function failureOf(steps: string[], game: CompiledGame = skirmish, fields = ""): string {
  const text = `format: 1\nscenarios:\n  - name: one\n    steps:\n${steps.map((step) => `      - ${step}\n`).join("")}    ${fields}`;
  const [result, ...others] = runScenarioFile(game, "tests/a.yaml", text);
  expect(others).toEqual([]);
  expect(result.passed).toBe(result.detail === "");
  return result.detail;
}

for (const { id, folder } of bundledGames()) {
  const game = compileGame(await loadSources(folder));
  describe.each(Object.entries(loadScenarioFiles(folder)))(`${id}: %s`, (file, text) => {
    it.each(runScenarioFile(game, file, text))("$name", ({ detail }) => expect(detail).toBe(""));
  });
}

it("runs the examples in the docs", () => {
  const page = readFileSync(packagePath("docs", "scenarios.md"), "utf8");
  const results = [...page.matchAll(/```yaml\n(.*?)```/gs)].flatMap(([, text]) =>
    runScenarioFile(skirmish, "docs", text),
  );
  expect(results.length).toBeGreaterThan(1);
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
});

describe("a failed step gives its place and what was found", () => {
  it.each([
    [
      ["expect: hp of you = 50", "expect: hp of enemy = 16"],
      "6:17: expected hp of enemy = 16, but the left side is 24 and the right is 16",
    ],
    [["expect: any discard"], "5:17: expected any discard, but it does not hold"],
    [
      ["given: remove hand; create wall in hand", "do: play twin"],
      '6:13: "play twin" is not legal; the options are: play wall; end_turn',
    ],
    [
      ["given: remove hand; create wall in hand; set energy of you to 1", "do: play wall"],
      '6:13: "play wall" is not legal (Not enough energy); the options are: end_turn',
    ],
    [
      ["given: remove hand; create wall in hand; create twin in hand", "do: play"],
      '6:13: "play" does not say enough; it could be: play wall; play twin',
    ],
    [["refuse: end_turn"], '5:17: expected "end_turn" to be refused, but it is legal'],
    [
      ["{ refuse: play twin, because: Too late }"],
      '5:19: expected "play twin" to be refused with "Too late", but the game gives no reason',
    ],
    [["outcome: win"], '5:18: expected the outcome "win", but it is "none"'],
    [["given: set hp of you to 1", "do: end_turn", "do: end_turn"], '7:13: "end_turn" comes after the match has ended'],
    [["{ expect: hp of you = 1, seat: 2 }"], "5:19: there is no seat 2 in a match of 1"],
  ])("%j", (steps, failure) => {
    expect(failureOf(steps)).toBe(`tests/a.yaml:${failure}`);
  });

  it("for an unknown param", () => {
    expect(failureOf(["outcome: none"], skirmish, "params: { maxHP: 3 }")).toMatch(/^tests\/a.yaml:3:5: .*maxHP/);
  });

  it("for a rule that had to be stopped", () => {
    const game = skirmishWith({ "cards.csv": (text) => text + ECHO_ROW });
    const steps = ["given: create echo in hand; create defend in hand", "do: play echo", "do: play defend"];
    expect(failureOf(steps, game)).toMatch(/^tests\/a.yaml:7:13: a rule was stopped at cards.csv:11:.*echo/);
  });
});

describe("a mistake in the file is placed", () => {
  it.each([
    ["refuse: play twim", '5:17: error: unknown card "twim"; did you mean "twin"?'],
    ["do: end_trun", '5:13: error: unknown action "end_trun"; did you mean "end_turn"?'],
    ["given: dael 3 to enemy", '5:16: error: unknown verb "dael"; did you mean "deal"?'],
    ["expcet: hp of you = 1", '5:9: error: unknown key "expcet"; did you mean "expect"?'],
    ["{ do: end_turn, outcome: win }", "5:9: error: a step has exactly one of"],
    ["{ do: end_turn, because: no }", '5:9: error: "because" goes only with "refuse"'],
    ['expect: ""', '5:9: error: "expect" is empty'],
    ["outcome: won", '5:18: error: "outcome" must be'],
  ])("%s", (step, failure) => {
    expect(failureOf([step])).toContain(`tests/a.yaml:${failure}`);
    expect(failureOf([step])).toContain(`      - ${step}\n`);
  });

  it.each([
    ["format: 2\nscenarios: []", "update Cardwright"],
    ["scenarios: []", 'needs "format"'],
    ["format: 1\nscenarios: [", "tests/a.yaml:2:"],
    ["", "tests/a.yaml:1:1"],
  ])("%j", (text, failure) => {
    expect(runScenarioFile(skirmish, "tests/a.yaml", text)).toMatchObject([
      { passed: false, detail: expect.stringContaining(failure) },
    ]);
  });
});

describe("moves", () => {
  it("are those of the seat that must act, unless a step names one", () => {
    const steps = ["choose: [branch 2, branch 2]", "outcome: lose", "{ outcome: win, seat: 2 }"];
    expect(failureOf(steps, tinyGame(NIM))).toBe("");
    expect(failureOf(["{ choose: branch 1, seat: 2 }"], tinyGame(NIM))).toContain("the match waits for seat 1");
  });

  it("name targets, one of several copies, and players", () => {
    const game = skirmishWith({
      "cards.csv": (text) => `${text}zap,Zap,Zas,0,,,"target [enemies, players]; deal 3 to target"\n`,
    });
    const steps = [
      "given: create 2 zap in hand; create blob in enemies",
      "do: [play zap on blob 2, play zap on player 1]",
      "expect: [hp of first of enemies = 24, hp of last of enemies = 21, hp of you = 47]",
    ];
    expect(failureOf(steps, game)).toBe("");
  });

  it("answer a may, and pick numbers", () => {
    const game = tinyGame("flow: |\n  may lose\n  choose 1 of [3, 5] as n\n  if n = 5, may win\n  lose");
    expect(failureOf(["choose: [no, 5, yes]", "outcome: win"], game)).toBe("");
  });
});
