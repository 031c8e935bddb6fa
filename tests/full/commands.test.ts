import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardwright, cardwrightJson, copyOfSkirmish, startServer, startTable } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { bundledGames, packagePath } from "../../src/node/index.ts";
import { ownRedis, startWorker } from "./queue.testing.ts";

const COMMANDS = [
  "balance",
  "compare",
  "tune",
  "games",
  "new",
  "play",
  "dev",
  "check",
  "cards",
  "test",
  "sim",
  "replay",
  "deck",
  "odds",
  "import",
  "print",
  "export",
  "worker",
  "serve",
];

it.each(COMMANDS)("%s --help has an example", (command) => {
  const { status, stdout } = cardwright([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Example:\n  cardwright ${command}`);
});

it("games lists the bundled games", () => {
  const { json, stderr } = cardwrightJson(["games"]);
  const skirmish = { id: "skirmish", name: "Skirmish", players: { min: 1, max: 1 } };
  expect(json).toContainEqual(expect.objectContaining(skirmish));
  expect([json.map(({ id }) => id), stderr]).toEqual([bundledGames().map(({ id }) => id), ""]);
});

describe("new", () => {
  it("makes a copy with its own id and name, no problems, and a schema for editors", () => {
    const folder = join(temporaryFolder(), "games", "Dragón duel");
    expect(cardwrightJson(["new", folder]).json).toMatchObject({ id: "dragon-duel", name: "Dragón duel" });
    expect(cardwrightJson(["check", folder]).json).toEqual({ ok: true, problems: [], unautomated: [] });
    const text = readFileSync(join(folder, "game.yaml"), "utf8");
    expect(text).toContain("id: dragon-duel\nname: { en: Dragón duel, es: Dragón duel }\n");
    const [, schema] = /^# yaml-language-server: \$schema=(.*)/.exec(text);
    expect(existsSync(join(folder, schema))).toBe(true);
    expect(readdirSync(join(folder, "tests"))).toContain("cards.yaml");
  });

  it("copies any game's folder, even into that folder", () => {
    const source = copyOfSkirmish({ "cards.csv": (text) => text.replace("Heavy blow", "Hammer") });
    expect(cardwright(["new", join(source, "variant"), "--from", source]).status).toBe(0);
    expect(cardwright(["cards", join(source, "variant")]).stdout).toContain("Hammer");
  });

  it("leaves a folder that is not empty alone", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "notes.txt"), "mine");
    expect(cardwright(["new", folder])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not an empty folder"),
    });
    expect(readdirSync(folder)).toEqual(["notes.txt"]);
  });
});

it("a row added to cards.csv is a working card, in both languages and in sim", () => {
  const folder = copyOfSkirmish({ "cards.csv": (text) => `${text}comet,Comet,Cometa,0,10,,deal 60 to enemy\n` });
  const cardIn = (language: string) => cardwrightJson(["cards", folder, "--lang", language]).json.at(-1);
  expect(cardIn("en")).toMatchObject({ id: "comet", name: "Comet", text: "Deal 60 damage." });
  expect(cardIn("es")).toMatchObject({ id: "comet", name: "Cometa", text: "Inflige 60 de daño." });
  expect(cardwrightJson(["sim", folder, "--runs", "500"]).json.seats[0].winRate).toBeGreaterThan(0.95);
  const { results } = cardwrightJson(["test", folder]).json;
  expect(results.filter(({ type, passed }) => type === "scenario" && !passed)).toEqual([]);
});

it("cards lists other rows only when asked", () => {
  const ids = (...flags: string[]) => cardwrightJson(["cards", "skirmish", ...flags]).json.map(({ id }) => id);
  expect(ids()).toEqual(["strike", "defend", "think", "heavy", "twin", "wall", "guard", "insight", "surge"]);
  expect(ids("--all")).toContain("blob");
});

describe("sim", () => {
  it("gives the same results on 1 and 2 workers", () => {
    const sim = ["sim", "skirmish", "--runs", "5000", "--seed", "workers", "--set", "maxHp=120", "--set", "heal=0"];
    const { status, stderr, json } = cardwrightJson([...sim, "--workers", "1"]);
    const { seconds, ...results } = json;
    expect([status, stderr]).toEqual([0, ""]);
    expect(cardwrightJson([...sim, "--workers", "2"]).json).toEqual({ ...results, seconds: expect.any(Number) });

    expect(results).toMatchObject({ runs: 5000, draws: 0, digest: expect.stringMatching(/^[0-9a-f]{32}$/) });
    const [{ wins, winRate, interval }] = results.seats;
    expect(winRate).toBe(wins / 5000);
    expect(winRate).toBeCloseTo(0.31, 1);
    expect(interval).toEqual([expect.closeTo(winRate - 0.0128, 2), expect.closeTo(winRate + 0.0128, 2)]);
  });

  it("saves its first run, which replay verifies", () => {
    const file = join(temporaryFolder(), "first.json");
    const { decisions } = cardwrightJson(["sim", "skirmish", "--runs", "1", "--bot", "greedy", "--save", file]).json;
    const { status, json } = cardwrightJson(["replay", file]);
    expect([status, json.ok, json.actions]).toEqual([0, true, decisions]);
    expect(readFileSync(file, "utf8")).toContain(json.hash);
  });

  it("says why it cannot save", () => {
    const { status, stderr } = cardwright(["sim", "skirmish", "--save", "nowhere/a.json"], temporaryFolder());
    expect([status, stderr]).toEqual([1, "error: cannot write nowhere/a.json: no such file or folder\n"]);
  });
});

it("test passes on the template", () => {
  const { status, json } = cardwrightJson(["test", "skirmish"]);
  expect(json.results.filter(({ passed }) => !passed)).toEqual([]);
  expect([status, json.failed]).toEqual([0, 0]);
});

it("test counts the scenario that an edit breaks, and runs the five checks", () => {
  const folder = copyOfSkirmish({ "cards.csv": (text) => text.replace("gain 13 block", "gain 12 block") });
  const { status, json } = cardwrightJson(["test", folder]);
  expect([status, json.failed, json.passed]).toEqual([1, 1, json.results.length - 1]);
  expect(json.results.find(({ passed }) => !passed).detail).toMatch(
    /^tests\/cards\.yaml:\d+:\d+: .* is 12 and .* is 13$/,
  );
  expect(json.results.filter(({ type }) => type === "check")).toHaveLength(5);
});

describe("play", () => {
  const listed = async (url: string) => (await (await fetch(`${url}games/index.json`)).json()).map(({ id }) => id);

  it("serves the table and the bundled games on loopback, and says when its port is taken", async () => {
    const url = await startTable(["--port", "0"]);
    expect(await (await fetch(url)).text()).toMatch(/<script/);
    expect((await listed(url)).sort()).toEqual(
      bundledGames()
        .map(({ id }) => id)
        .sort(),
    );
    expect(await (await fetch(`${url}studio/`)).text()).toContain("Cardwright Studio");
    const { hostname, port } = new URL(url);
    expect(hostname).toBe("127.0.0.1");
    const second = cardwright(["play", "--no-open", "--port", port]);
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`port ${port}: it is in use`) });
  });

  it("serves a folder's game alone", async () => {
    const folder = copyOfSkirmish({ "game.yaml": (text) => text.replace("id: skirmish", "id: mine") });
    expect(await listed(await startTable([folder, "--port", "0"]))).toEqual(["mine"]);
  });
});

it("dev says how to copy a bundled game, and opens a folder that has mistakes", async () => {
  expect(cardwright(["dev", "skirmish", "--no-open"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cardwright new my-skirmish --from skirmish"),
  });
  const url = await startServer(["dev", copyOfSkirmish({ "game.yaml": () => "format: [" }), "--port", "0"]);
  expect(await (await fetch(url)).text()).toContain("Cardwright Studio");
});

it("the examples in the docs run, in order, and cover every command", async () => {
  const { url } = await ownRedis();
  const page = readFileSync(packagePath("docs", "cli.md"), "utf8").replaceAll("redis://localhost:6379", url);
  const examples = [...page.matchAll(/^cardwright (.*)$/gm)].map(([, line]) => line.split(" "));
  expect(new Set(examples.map(([command]) => command))).toEqual(new Set(COMMANDS));
  const cwd = temporaryFolder();
  for (const [command, ...args] of examples) {
    if (["play", "dev", "serve"].includes(command))
      expect(await startServer([command, ...args, "--port", "0"], cwd)).toContain("127.0.0.1");
    else if (command === "worker") expect((await startWorker(args)).said()).toContain(`taking jobs from ${url}`);
    else expect(cardwright([command, ...args], cwd)).toMatchObject({ status: 0, stderr: "" });
  }
});

it("test --only runs just the scenarios that match, and no checks", () => {
  const { json } = cardwrightJson(["test", "skirmish", "--only", "TWIN"]);
  expect(json.passed).toBeGreaterThan(0);
  expect(json.results.filter(({ name }) => !/twin/i.test(name))).toEqual([]);
  expect(cardwright(["test", "skirmish", "--only", "no such thing"]).status).toBe(2);
});

it("cards --all shows what an enemy does", () => {
  const { json } = cardwrightJson(["cards", "skirmish", "--all"]);
  expect(json.find(({ id }) => id === "blob").text).toMatch(/^Deal 6 damage.* \/ Deal 6 damage.* \/ Gain 6 block\.$/);
});

it("rules that must be able to pause give the digest of those compiled to plain functions", () => {
  const listening = "rules: |\n  after reshuffle, nothing\n  before deal, nothing\n  always, raise cost of hand by 0\n";
  const heard = copyOfSkirmish({ "game.yaml": (text) => `${text}\n${listening}` });
  const digestOf = (game) => cardwrightJson(["sim", game, "--runs", "2000", "--workers", "1"]).json.digest;
  expect(digestOf(heard)).toBe(digestOf("skirmish"));
});

it("test --only still fails on a scenario file that does not load", () => {
  const game = copyOfSkirmish({ "tests/turns.yaml": (text) => `${text}\n  - [unclosed\n` });
  const { status, json } = cardwrightJson(["test", game, "--only", "twin"]);
  expect(json.results.filter(({ passed }) => !passed).map(({ name }) => name)).toEqual(["tests/turns.yaml"]);
  expect(status).toBe(1);
});
