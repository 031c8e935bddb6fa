import { expect, it } from "vitest";
import { CARDS, COLOURED_CARDS, chanceOf, deckRulesOf, sourcesOf } from "../../src/lang/decks/decks.testing.ts";
import { readRules } from "../../src/lang/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const page = readPage("docs", "decks.md");
const games = blocksIn(page, "yaml").map((block, index) =>
  sourcesOf(block.replace(/^decks:/, "").trimEnd(), index === 0 ? CARDS : COLOURED_CARDS),
);
const rules = deckRulesOf(games[0]);

it.each(games)("section %# has no problem, and makes a legal deck", (sources) => {
  expect(readRules(sources).problems).toEqual([]);
  const own = deckRulesOf(sources);
  expect(own.check(own.standard(chanceOf(1)))).toEqual([]);
});

it.each(examplesIn(page, ["Source"], 1))("%s is read", (line) => {
  expect(rules.read(line)).toEqual({ deck: { fox: 3 }, problems: [] });
});

it("the list and the code are those of the ready deck", () => {
  const [{ deck }] = rules.ready;
  expect(blocksIn(page, "text")).toEqual([rules.write(deck), `${rules.code(deck)}\n`]);
});
