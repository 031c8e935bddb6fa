import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "./folders.testing.ts";
import { bundledGames, loadScenarioFiles, loadSources } from "./index.ts";
import { readInside } from "./read-inside.ts";

/** A game's folder, with a file beside it that the game must not reach. */
function gameFolder(yaml = "format: 1\nflow: win\n"): string {
  const parent = temporaryFolder();
  writeFileSync(join(parent, "outside.csv"), "id\nsecret\n");
  mkdirSync(join(parent, "game"));
  writeFileSync(join(parent, "game", "game.yaml"), yaml);
  return join(parent, "game");
}

it("loads a bundled game by its id, with just the files and modules that it uses", async () => {
  expect(bundledGames().map(({ id }) => id)).toContain("skirmish");
  const { files, library } = await loadSources("skirmish");
  expect(Object.keys(files).sort()).toEqual(["cards.csv", "enemies.yaml", "game.yaml", "tutorial.yaml"]);
  expect(Object.keys(library).sort()).toEqual(["combat", "fighters", "piles", "turns"]);
});

it("takes the path of a game.yaml for its folder", async () => {
  const folder = gameFolder();
  expect(await loadSources(join(folder, "game.yaml"))).toEqual(await loadSources(folder));
});

it("says what is missing", async () => {
  await expect(loadSources("skirmsh")).rejects.toThrow(
    'no folder or bundled game called "skirmsh"; did you mean "skirmish"?',
  );
  await expect(loadSources(temporaryFolder())).rejects.toThrow("a game is a folder that has a game.yaml");
});

it("reads nothing outside the folder by a path", async () => {
  const folder = gameFolder("format: 1\nsheets: [../outside.csv]\n");
  expect(Object.keys((await loadSources(folder)).files)).toEqual(["game.yaml"]);
  expect(() => readInside(folder, "../outside.csv")).toThrow("leads outside the game's folder");
});

it("reads nothing outside the folder by a link", async () => {
  const folder = gameFolder();
  symlinkSync(join(folder, "..", "outside.csv"), join(folder, "cards.csv"));
  await expect(loadSources(folder)).rejects.toThrow(`cannot read "cards.csv": it leads outside the game's folder`);
});

it("follows a link that stays inside, and one to the folder itself", async () => {
  const folder = gameFolder();
  writeFileSync(join(folder, "real.csv"), "id\nace\n");
  symlinkSync(join(folder, "real.csv"), join(folder, "cards.csv"));
  symlinkSync(folder, `${folder}-link`);
  expect((await loadSources(`${folder}-link`)).files["cards.csv"]).toBe("id\nace\n");
});

it("refuses a folder where a sheet belongs", async () => {
  const folder = gameFolder();
  mkdirSync(join(folder, "cards.csv"));
  await expect(loadSources(folder)).rejects.toThrow('cannot read "cards.csv": it is not a file');
});

it("lists scenario files by name, and none without a tests folder", () => {
  const folder = gameFolder();
  expect(loadScenarioFiles(folder)).toEqual({});
  mkdirSync(join(folder, "tests"));
  for (const name of ["b.yaml", "a.yml", "notes.txt", "._b.yaml"]) writeFileSync(join(folder, "tests", name), name);
  expect(Object.entries(loadScenarioFiles(folder))).toEqual([
    ["tests/a.yml", "a.yml"],
    ["tests/b.yaml", "b.yaml"],
  ]);
});
