import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cardwright, copyOfSkirmish } from "./cli.testing.ts";
import { writeSite } from "./commands/export/site-folder.ts";

const REFUSAL = "this file is in format 2, and this Cardwright reads format 1; update Cardwright";

it.each([
  ["game.yaml", "check ."],
  ["game.yaml", "cards . --out all.csv"],
  ["game.yaml", "import cards.csv ."],
  ["bots/later.yaml", "check ."],
  ["tests/later.yaml", "test . --only later"],
  ["printed.json", "print ."],
])("%s in a later format is refused by `%s`, and left as it is", (path, command) => {
  const folder = copyOfSkirmish();
  const later = '{ "format": 2, "novelty": true }';
  mkdirSync(join(folder, path, ".."), { recursive: true });
  writeFileSync(join(folder, path), later);
  const { status, stdout, stderr } = cardwright(command.split(" "), folder);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(REFUSAL)]);
  expect(readFileSync(join(folder, path), "utf8")).toBe(later);
});

it("so is the list of an export", () => {
  const folder = copyOfSkirmish();
  writeFileSync(join(folder, "cardwright-export.json"), '{ "format": 2 }');
  expect(() => writeSite(folder, "skirmish", new Map())).toThrow(REFUSAL);
});
