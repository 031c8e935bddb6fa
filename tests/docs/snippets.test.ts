// The parts of a game that pages show alone. Each is put into a game, which must then load.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { runScenarioFile } from "../../src/lab/scenarios/run.ts";
import type { Sources } from "../../src/lang/declarations.ts";
import { downloadAddress, rememberedLink } from "../../src/lang/import/link.ts";
import { readRules } from "../../src/lang/index.ts";
import { createWording } from "../../src/lang/wording/wording.ts";
import { workbookOf } from "../../src/lang/workbook/workbook.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { loadSources } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

// Ascent uses the modules of fights and of runs.
const { library } = await loadSources("ascent");
const snippetsIn = (page: string): string[] => blocksIn(readPage("docs", page), "yaml");
const [duel, options, names, sheets, workbooks] = snippetsIn("game-files.md");
/** A card's standing rule needs some zone in which to work. */
const ACTIVE_ZONE = "  board: { of: player, holds: card, active: true }\n";

function rulesOf(sources: Sources) {
  const { rules, problems } = readRules(sources);
  expect(problems).toEqual([]);
  return rules;
}

/** The small game of game-files.md, with more keys and files. */
function duelWith(yaml: string, files: Sources["files"] = {}): Sources {
  return { files: { "game.yaml": `${duel}${yaml}\n`, ...files }, library };
}

/** A bundled game, with a last module that holds this. */
async function gameWith(id: string, yaml: string): Promise<Sources> {
  const sources = await loadSources(id);
  const game = parse(sources.files["game.yaml"]);
  const text = JSON.stringify({ ...game, table: undefined, uses: [...(game.uses ?? []), "page.yaml"] });
  return { ...sources, files: { ...sources.files, "game.yaml": text, "page.yaml": `format: 1\n${yaml}` } };
}

test("the first game of game-files.md can be won", () => {
  const game = compileGame(duelWith(""));
  expect([game.warnings, new Runner(game, { seed: "page", bots: ["greedy"] }).tally(0, 2).wins]).toEqual([[], [2]]);
});

test("its options become params, and each way to write a name is read", () => {
  expect(rulesOf(duelWith(options)).params).toMatchObject({ endless: 1, season: 0 });
  for (const name of names.trim().split("\n")) {
    const { problems } = readRules(duelWith(`languages: [en, es]\ntags:\n  thief:\n    ${name}`));
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  }
});

test("its sheets are read, with their upgrades", () => {
  const files = {
    "cards.csv": blocksIn(readPage("docs", "game-files.md"), "csv")[0].replace("Jab", "Poke"),
    "enemies.yaml": "- { name: Bat, hp: 3 }",
    "export.tsv": "Card name\tMana\nZap\t2",
  };
  const ids = rulesOf(duelWith(sheets, files)).definitions.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(["poke_plus", "smash_plus", "bat", "zap"]));
});

test("its workbook's tabs are read", async () => {
  const folder = temporaryFolder();
  const tabs = { Attacks: [["name"], ["Cut"]], Skills: [["name"], ["Duck"]], Monsters: [["name"], ["Bat"]] };
  writeFileSync(join(folder, "game.yaml"), duel + workbooks);
  writeFileSync(join(folder, "cards.xlsx"), workbookOf(tabs));
  const kinds = Object.fromEntries(rulesOf(await loadSources(folder)).definitions.map(({ id, kind }) => [id, kind]));
  expect(kinds).toMatchObject({ cut: "card", duck: "card", bat: "enemy" });
});

test("the link in importing.md is one that an import would fetch", () => {
  const sources = duelWith(snippetsIn("importing.md")[0]);
  rulesOf(sources);
  expect(downloadAddress(rememberedLink(sources.files["game.yaml"])).host).toBe("docs.google.com");
});

test("the effects in card-text.md read as it says", () => {
  const page = readPage("docs", "card-text.md");
  const effects = examplesIn(page, ["Effect"]);
  const rows = effects.map((effect, index) => `row${index},"${effect}"\n`).join("");
  const rules = rulesOf(duelWith(`sheets: [cards.csv]\nzones:\n${ACTIVE_ZONE}`, { "cards.csv": `id,effect\n${rows}` }));
  expect(effects).toHaveLength(3);
  for (const [index, effect] of effects.entries()) {
    const [english, spanish] = ["en", "es"].map((code) => createWording(rules, code).plainCard(`row${index}`));
    expect(page).toContain(`| \`${effect}\` | ${english} | ${spanish} |`);
  }
});

test("its verb, noun and phrases word a card", () => {
  const files = { "cards.csv": 'id,effect\nbolt,zap 3 at enemy\nflask,"always, raise energy by 1"' };
  const yaml = snippetsIn("card-text.md").join("").replace("zones:\n", `zones:\n${ACTIVE_ZONE}`);
  const sources = duelWith(`sheets: [cards.csv]\n${yaml}`, files);
  const wording = createWording(rulesOf(sources), "en");
  expect(["bolt", "flask"].map((id) => wording.plainCard(id))).toEqual(["Zap for 3.", "Gain 1 more energy each turn."]);
});

test.each([
  ["table-layout.md", 0, "skirmish"],
  ["table-layout.md", 1, "migration"],
])("the table in %s, number %i, fits %s", async (page, index, id) => {
  const yaml = snippetsIn(page)[index];
  expect(rulesOf(await gameWith(id, yaml)).about.table.zones).toMatchObject(parse(yaml).table.zones);
});

test("the chapters in table-runs.md fit a game of runs", () => {
  const game = snippetsIn("library/runs.md")[0] + snippetsIn("table-runs.md")[0];
  expect(rulesOf({ files: { "game.yaml": game }, library }).about.table.scopes.act.chapters).toHaveLength(2);
});

test("a scenario fails with the message in scenarios.md", async () => {
  const wrong = snippetsIn("scenarios.md")[0].replace("= 21", "= 20");
  const [{ detail }] = runScenarioFile(compileGame(await loadSources("skirmish")), "tests/twin.yaml", wrong);
  expect(blocksIn(readPage("docs", "scenarios.md"), "text")).toEqual([`${detail}\n`]);
});
