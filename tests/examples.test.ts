// What the examples brought into the language.
import { expect, test } from "vitest";
import { compileGame } from "../src/engine/index.ts";
import { readRules } from "../src/lang/index.ts";
import { createWording } from "../src/lang/wording/wording.ts";
import { loadSources, packagePath } from "../src/node/index.ts";

const hearts = await loadSources(packagePath("examples", "hearts"));

test("a prompt reads the table's stats", () => {
  const game = compileGame(hearts);
  const { choice, table } = game.start({ seed: "pass" }).view(0);
  const ask = (language, stats) => createWording(game.rules, language).prompt(choice, stats);
  expect([ask("en", table.stats), ask("en", { shift: 2 }), ask("es", { shift: 3 })]).toEqual([
    "Pass three cards to the left",
    "Pass three cards across",
    "Pasa tres cartas a la derecha",
  ]);
});

test("a compass is refused to a game of more than four", () => {
  const files = { ...hearts.files, "game.yaml": hearts.files["game.yaml"].replace("players: 4", "players: 5") };
  expect(readRules({ ...hearts, files }).problems.map(({ message }) => message)).toEqual([
    "a compass seats at most 4 players",
  ]);
});
