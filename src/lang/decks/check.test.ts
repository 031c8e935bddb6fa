import { expect, test } from "vitest";
import { readRules } from "../index.ts";
import { CARDS, CLASSES, COLOURED_CARDS, DECKS, deckRulesOf, LANDS, sourcesOf } from "./decks.testing.ts";

/** Each problem as its message, and the text from its place on. */
function problemsIn(decks: string, cards = CARDS): string[][] {
  return readRules(sourcesOf(decks, cards)).problems.map(({ message, excerpt, column }) => [
    message,
    excerpt.slice(column - 1),
  ]);
}

const startingWith = (text: string) => expect.toSatisfy((found) => found.startsWith(text));
const edited = (from: string, to: string) => DECKS.replace(from, to);
const added = (line: string) => `${DECKS}\n  ${line}`;

test.each(
  [
    [edited("zone: draw", "zone: drwa"), 'unknown zone "drwa"; did you mean "draw"?', "drwa"],
    [edited("zone: draw", "zone: market"), "a zone of its player", "market"],
    [edited("token]", "tokn]"), 'unknown kind, tag or card "tokn"; did you mean "token"?', "tokn"],
    [edited("deckSize", "dekSize"), 'unknown param "dekSize"; did you mean "deckSize"?', "dekSize"],
    [edited("deckSize", "19"), "needs 19 cards, but its cards and copies make only 18", "19"],
    [edited("deckSize", "501"), "at most 500", "501"],
    [edited("[0, 2]", "[2, 1]"), "at least 2 cards and at most 1", "[2, 1]"],
    [edited("[0, 2]", "[any, 2]"), '"any" can only be the most', "[any, 2]"],
    [edited("[0, 2]", "[0, ayn]"), 'did you mean "any"?', "ayn"],
    [edited("[evolution, token]", "token"), 'no card belongs to "extra"', "evolution"],
    [edited("deckSize", "{ mdoe: { full: 6 } }"), 'unknown option "mdoe"; did you mean "mode"?', "mdoe"],
    [edited("deckSize", "{ mode: { full: 6, shrot: 3 } }"), 'did you mean "short"?', "shrot"],
    [edited("deckSize", "{ mode: { full: 6 } }"), 'needs a number for "short" too', "mode"],
    [edited("deckSize", "{ wild: { false: 6, true: 40 } }"), 'only 18 (when "wild" is true)', "{ wild"],
    [edited("deckSize", "{ min: 6, max: 9 }"), "[fewest, most]", "{ min"],
    [edited("copies: 3", "copeis: 3"), 'did you mean "copies"?', "copeis"],
    [edited("copies: 3", "copiesOf: { fxo: 1 }"), 'did you mean "fox"?', "fxo"],
    [edited("copies: 3", "totals: { card: 5 }"), 'within the limits in "totals"', "parts"],
    [edited("copies: 3", "mix: { fox: 0.6, ward: 0.6 }"), "more than 1", "mix"],
    [edited(", es: Mazo", ""), 'the name of "main" has no "es" translation', "{ en: Deck"],
    [added("curve: cots"), 'unknown stat "cots"; did you mean "cost"?', "cots"],
    [added("standard: ready"), 'no deck under "ready"', "standard"],
    [added("factions: { tags: [evolutoin] }"), 'did you mean "evolution"?', "evolutoin"],
    [added("ready: { a: { cards: { fox: 3, wrad: 3 } } }"), 'unknown card "wrad"; did you mean "ward"?', "wrad"],
    [added("ready: { a: { cards: { fox: 2, ward: 4 } } }"), "not legal. Stone Ward: 4 copies", "ward"],
    [added("ready: { a: { cards: { fox: 2 } } }"), "not legal. Deck: 2 cards", "a: {"],
    [added("ready: { a: { about: Fast., cards: { fox: 3, ward: 3 } } }"), 'no "es" translation', "Fast."],
    [added("ready: { random: { cards: { fox: 3, ward: 3 } } }"), "another id", "random"],
    ["\n  curve: cost", 'needs "parts"', "decks"],
  ].map(([decks, message, place]) => [message, place, decks]),
)("%s, at %s", (message, place, decks) => {
  expect(problemsIn(decks)).toEqual([[expect.stringContaining(message), startingWith(place)]]);
});

test("no class has enough cards", () => {
  expect(problemsIn(CLASSES.replace("size: 16", "size: 30"), COLOURED_CARDS)).toEqual([
    ["no deck reaches its size within the limit on factions", startingWith("factions")],
  ]);
});

test("a ready deck need only be legal under one choice of an option, and is offered only there", () => {
  const sources = sourcesOf(`${LANDS}\n  ready: { small: { cards: { red_land: 40 } } }`, COLOURED_CARDS);
  expect(readRules(sources).problems).toEqual([]);
  expect(deckRulesOf(sources).ready).toEqual([]);
  expect(deckRulesOf(sources, { mode: "short" }).ready).toMatchObject([{ id: "small", deck: { red_land: 40 } }]);
});

test("a mistake in a module is placed in the module", () => {
  const { files } = sourcesOf("\n  secret: true\nuses: shared");
  const { problems } = readRules({ files, library: { shared: `format: 1\ndecks:${edited("draw", "drwa")}` } });
  expect(problems).toMatchObject([{ file: "library/shared.yaml", line: 4 }]);
});

test("a mistake in one of the game's own modules is placed there", () => {
  const files = {
    "game.yaml": "format: 1\nuses: [rules/decks.yaml]\nflow: win\n",
    "rules/decks.yaml": "format: 1\ndecks:\n  parts: { main: { zone: nowhere, size: 1 } }\n",
  };
  expect(readRules({ files, library: {} }).problems).toMatchObject([
    { file: "rules/decks.yaml", line: 3, column: 26, message: 'unknown zone "nowhere"' },
  ]);
});
