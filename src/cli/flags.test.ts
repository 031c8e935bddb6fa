import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../node/folders.testing.ts";
import { cardwright, cardwrightJson } from "./cli.testing.ts";

const json = (line: string) => cardwrightJson(line.split(" "), temporaryFolder()).json;

it("print takes its cards from every --only, with or without commas", () => {
  const { cards } = json("print skirmish --only strike,defend --only think");
  expect(Object.keys(cards).sort()).toEqual(["defend", "strike", "think"]);
});

it("so does balance, with its studies", () => {
  const { command } = json("balance skirmish --runs 2 --workers 1 --only matches,enemies --only loops");
  expect(command).toContain("--only matches --only enemies --only loops");
});

it("test runs the scenarios of every --only, and refuses one that finds none", () => {
  const names = (flags: string): string[] => json(`test skirmish ${flags}`).results.map(({ name }) => name);
  expect(new Set(names("--only twin --only block"))).toEqual(
    new Set([...names("--only twin"), ...names("--only block")]),
  );
  expect(json("test skirmish --only nonesuch --only twin").error).toContain('no scenario has "nonesuch"');
});

it("a flag that needs another is wrong usage", () => {
  expect(cardwright(["replay", "save.json", "--no-open"])).toMatchObject({
    status: 2,
    stderr: "error: --port and --no-open need --watch\n",
  });
});

it("import starts no game in what is not a language code", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "sheet.csv"), "name\nFox\n");
  const { status, stderr } = cardwright(["import", "sheet.csv", "game", "--lang", "english"], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining("It must be a language code")]);
  expect(readdirSync(folder)).toEqual(["sheet.csv"]);
});
