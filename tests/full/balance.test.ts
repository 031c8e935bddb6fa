// The lab, on copies of games with planted faults.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cardwright, cardwrightJson, copyOf, copyOfSkirmish } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { runScript } from "./scripts.testing.ts";

const withRows = (...rows) => copyOfSkirmish({ "cards.csv": (text) => `${text}${rows.join("\n")}\n` });
const figuresOf = ({ seconds, ...figures }) => figures;

describe("balance", () => {
  test("ranks a planted card first, a useless one last, and two equal cards alike", () => {
    const game = withRows(
      "meteor,<b>Meteor</b>,Meteoro,0,,reward,deal 30 to enemy",
      "dud,=Dud,Nada,2,,reward,nothing",
      "maul,Maul,Mazo,2,,reward,deal 14 to enemy",
    );
    const folder = temporaryFolder();
    const files = ["--out", "report.html", "--csv", "report.csv", "--replays", "runs"];
    const { json } = cardwrightJson(["balance", game, "--runs", "150", "--set", "maxHp=25", ...files], folder);
    const card = (id) => json.cards.find((each) => each.id === id);
    expect([json.saturated, json.cards[0].id, json.cards[0].verdict]).toEqual([false, "meteor", "better"]);
    expect(card("dud").impact).toBeLessThanOrEqual(0);
    expect([card("dud").playRate.value, card("meteor").pickRate.value > 0]).toEqual([0, true]);
    expect(Math.abs(card("maul").impact - card("heavy").impact)).toBeLessThan(
      (card("heavy").interval[1] - card("heavy").interval[0]) / 2,
    );
    expect([card("meteor").surplus, card("strike").surplus, json.loops]).toEqual([5, 0, []]);

    const page = readFileSync(join(folder, "report.html"), "utf8");
    expect([page.includes("<b>Meteor"), page.includes("Meteor"), /<script|https?:\/\//.test(page)]).toEqual([
      false,
      true,
      false,
    ]);
    expect(readFileSync(join(folder, "report.csv"), "utf8")).toContain("adding,dud,'=Dud,impact,");
    expect(cardwrightJson(["replay", "runs/longest.json"], folder).json.ok).toBe(true);
  });

  test("finds planted loops, shrinks each to its own cards, and gives replays of them", () => {
    const game = withRows(
      "echo,Echo,Eco,0,,,deal 1 to enemy; move this to hand",
      'thorns,Thorns,Espinas,0,,,"until end of fight, after gain block by you, gain 1 energy"',
      'coil,Coil,Bobina,0,,,"until end of fight, after gain energy by you, gain 1 block"',
    );
    const folder = temporaryFolder();
    const { json } = cardwrightJson(["balance", game, "--runs", "25", "--bot", "random", "--replays", "."], folder);
    expect(json.loops.map(({ cards, type }) => [cards, type])).toEqual([
      [["echo"], "runaway"],
      [["coil", "thorns"], "endless"],
    ]);
    for (const { replay } of json.loops) expect(cardwrightJson(["replay", replay.file], folder).json.ok).toBe(true);
  });

  test("finds the same faults in a duel with decks, among the cards that it is asked to try", () => {
    const rows = [
      "meteor,Meteor,Meteoro,spell,0,,,,,deal 30 to opponent",
      "dud,Dud,Nada,spell,9,,,,,nothing",
      "hound,Hound,Sabueso,creature,2,3,2",
      "echo,Echo,Eco,spell,0,,,,,gift echo",
    ];
    const game = copyOf("tavern", { "cards.csv": (text) => `${text}${rows.join("\n")}\n` });
    const tried = ["meteor", "dud", "hound", "dog", "echo"].flatMap((card) => ["--card", card]);
    const { json } = cardwrightJson(["balance", game, "--runs", "40", "--bot", "random", ...tried]);
    const card = (id) => json.cards.find((each) => each.id === id);
    expect([json.cards.length, json.cards[0].id, json.cards[0].verdict]).toEqual([5, "meteor", "better"]);
    expect(card("dud").interval[0]).toBeLessThanOrEqual(0);
    expect(card("hound").impact).toSatisfy(
      (impact) => impact > card("dog").interval[0] && impact < card("dog").interval[1],
    );
    expect(json.loops.map(({ cards }) => cards)).toEqual([["echo"]]);
    expect(json.command).toContain("--card meteor --card dud");
    expect(cardwright(["balance", game, "--card", "meteo"]).stderr).toContain('did you mean "meteor"?');
  });

  test("says when the win rate tells nothing, and its command gives the same figures on other workers", () => {
    const { json } = cardwrightJson(["balance", "skirmish", "--seconds", "3", "--seed", "a b", "--workers", "2"]);
    expect([json.saturated, json.finer, json.cards[0].finer.runs]).toEqual([true, "health left", json.runs]);
    expect(json.command).toBe(`cardwright balance skirmish --runs ${json.runs} --seed 'a b'`);
    const again = cardwrightJson(["balance", "skirmish", "--runs", `${json.runs}`, "--seed", "a b", "--workers", "1"]);
    expect(figuresOf(again.json)).toEqual(figuresOf(json));
  });

  test("plays only the study that is asked for, and counts wins by plan", () => {
    const plans = "balance:\n  plans: { victor: hp of you, fallen: 1 - hp of you, never: 0 }\n";
    const game = copyOfSkirmish({ "game.yaml": (text) => text.replace("balance:\n", plans) });
    const flags = ["--runs", "40", "--set", "maxHp=25", "--workers", "1"];
    const { json } = cardwrightJson(["balance", game, "--only", "matches", ...flags]);
    const wins = cardwrightJson(["sim", game, "--bot", "greedy", ...flags]).json.seats[0].wins;
    expect([json.matches, json.cards, wins > 0 && wins < 40]).toEqual([40, [], true]);
    expect(json.plans.map((plan) => [plan.wins, plan.winRate.runs])).toEqual([
      [wins, wins],
      [0, 40 - wins],
      [0, 0],
    ]);
    expect(json.command).toContain("--only matches");
    expect(JSON.stringify(json.findings)).not.toContain("No card could be tried");
    expect(cardwright(["balance", game, "--only", "mtches"]).stderr).toContain("this game's are matches");
  });

  test("counts the matches that a faulty rule ends, and gives a seed", () => {
    const game = withRows("crash,Crash,Fallo,0,,reward,gain 1 / block of you energy");
    const { json, status } = cardwrightJson(["balance", game, "--runs", "10", "--bot", "random"]);
    expect([status, json.faults[0].message, json.faults[0].seed]).toEqual([
      1,
      "this divides by 0",
      expect.stringMatching(/^1\/\d+$/),
    ]);
    expect(json.cards.find(({ id }) => id === "crash").runs).toBe(10);
  });

  test("reports what is done when it is interrupted", async () => {
    const child = spawn(process.execPath, [
      packagePath("dist", "cli.js"),
      "balance",
      "skirmish",
      "--runs",
      "1000000",
      "--json",
    ]);
    const output = child.stdout.toArray();
    // The first line of progress.
    await once(child.stderr, "data");
    child.kill("SIGINT");
    const report = JSON.parse((await output).join(""));
    expect([report.interrupted, report.cards.length, report.cards[0].runs > 0]).toEqual([true, 9, true]);
  });
});

test("test fails where a limit is clearly broken, and only there", () => {
  const limits = `balance:
  limits:
    hard for the careless: { of: winRate, bot: random, range: [0, 0.05] }
    hard for all: { of: winRate, range: [0, 0.5], runs: 50 }
    no short loop: { of: loopCards, range: [3, 99], runs: 30 }
    no decks: { of: deckWinRate, range: [0.4, 0.6] }
`;
  const game = copyOfSkirmish({
    "game.yaml": (text) => text.replace(/^balance:\n(?: .*\n)*/m, limits),
    "cards.csv": (text) => `${text}echo,Echo,Eco,0,,,move this to hand\n`,
  });
  const results = cardwrightJson(["test", game]).json.results.filter(({ type }) => type === "limit");
  expect(results.map(({ passed }) => passed)).toEqual([true, false, false, false]);
  expect(results[2].detail).toMatch(/^game\.yaml:\d+:\d+: loopCards is outside 3 to 99, in 30 runs: echo 1$/);
});

describe("compare", () => {
  test("gives the other version less the first", () => {
    const { json } = cardwrightJson([
      "compare",
      "skirmish",
      "--set",
      "maxHp=80",
      "--other-set",
      "maxHp=120",
      "--runs",
      "3000",
    ]);
    expect(json.difference).toBeCloseTo(json.other.winRate.value - json.first.winRate.value, 9);
    expect([json.verdict, json.interval[0] > 0.3]).toEqual(["higher", true]);
  });

  test("finds nothing between a game and itself", () => {
    const { json } = cardwrightJson(["compare", "skirmish", copyOfSkirmish(), "--runs", "500"]);
    expect([json.difference, json.verdict]).toEqual([0, "unclear"]);
  });

  test("cries wolf about one time in twenty", () => {
    const { differing, excluding } = runScript("null-comparisons.ts");
    expect(differing).toBeGreaterThan(180);
    // The middle 99% of 200 draws at 5%.
    expect(excluding).toSatisfy((count) => count >= 3 && count <= 19);
  });

  test("refuses a wrong param, and two versions that are one", () => {
    expect(cardwright(["compare", "skirmish", "--other-set", "maxHP=3"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('did you mean "maxHp"'),
    });
    expect(cardwright(["compare", "skirmish"]).status).toBe(2);
  });
});

describe("tune", () => {
  test("finds the health at which random play wins half, and sim confirms it on another seed", () => {
    const { json } = cardwrightJson([
      "tune",
      "skirmish",
      "--vary",
      "maxHp=10..200",
      "--target",
      "winRate=0.5",
      "--runs",
      "5000",
    ]);
    const { seats } = cardwrightJson([
      "sim",
      "skirmish",
      "--set",
      `maxHp=${json.params.maxHp}`,
      "--seed",
      "other",
      "--runs",
      "20000",
    ]).json;
    expect([json.winRate, seats[0].winRate].map((rate) => Math.abs(rate - 0.5) < 0.025)).toEqual([true, true]);
  });

  test("edits only the numbers, and only when asked", () => {
    const game = copyOfSkirmish({ "cards.csv": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}` });
    const files = () =>
      ["game.yaml", "cards.csv", "enemies.yaml"].map((file) => readFileSync(join(game, file), "utf8"));
    const before = files();
    const args = [
      "tune",
      game,
      "--vary",
      "maxHp=50..200",
      "--vary",
      "strike.effect=6..12",
      "--vary",
      "guardian.hp=30..52",
      "--target",
      "winRate=50%",
      "--runs",
      "400",
    ];
    const { params } = cardwrightJson(args).json;
    expect(files()).toEqual(before);
    expect(cardwrightJson([...args, "--write"]).json.written).toBe(true);
    expect(files()).toEqual([
      before[0].replace("maxHp: 50", `maxHp: ${params.maxHp}`),
      before[1].replace("deal 6", `deal ${params["strike.effect"]}`),
      before[2].replace("hp: 52", `hp: ${params["guardian.hp"]}`),
    ]);
  });

  test.each([
    ["maxHp=10..30", "winRate=0.5", 1, "winRate cannot be 50% within these ranges"],
    ["maxHP=10..30", "winRate=0.5", 2, 'did you mean "maxHp"?'],
    ["twin.effect=1..9", "winRate=0.5", 2, "twin.effect.1 is 2, twin.effect.2 is 4"],
    ["maxHp=30..10", "winRate=0.5", 2, "The lower number must come first"],
    ["maxHp=10..30", "winRate=50", 2, "A rate is from 0 to 1"],
  ])("refuses --vary %s --target %s", (vary, target, status, message) => {
    const result = cardwright([
      "tune",
      "skirmish",
      "--vary",
      vary,
      "--target",
      target,
      "--runs",
      "200",
      "--workers",
      "1",
    ]);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});
