import { expect, test } from "vitest";
import { compileGame, resumeMatch } from "../../engine/index.ts";
import { CLASSES, COLOURED_CARDS, DECKS, deckRulesOf, LANDS, sourcesOf } from "./decks.testing.ts";

const plain = deckRulesOf();
const reasons = (rules, deck, language?) => rules.check(deck, language).map(({ message }) => message);

test("each card belongs to the first part that takes it", () => {
  expect(plain.parts).toMatchObject([
    { id: "main", zone: "draw", min: 6, max: 6, cards: ["fox", "ward", "vial", "lair", "needles", "thousand"] },
    { id: "extra", zone: "pool", min: 0, max: 2, cards: ["king", "queen"] },
  ]);
  expect(["fox", "king", "spark", "toString"].map(plain.copies)).toEqual([3, 1, 0, 0]);
});

test("an illegal deck gets every reason, in either language", () => {
  const deck = { fox: 4, king: 2, queen: 1, spark: 1, wrad: 1 };
  expect(reasons(plain, deck)).toEqual([
    "Deck: 4 cards, but there must be exactly 6.",
    "Evolutions: 3 cards, but the limit is 2.",
    "Ember Fox: 4 copies, but the limit is 3.",
    "Fox King: 2 copies, but the limit is 1.",
    "Spark cannot be in a deck.",
    'There is no card named "wrad". Did you mean "ward"?',
  ]);
  expect(reasons(plain, deck, "es-MX").slice(0, 3)).toEqual([
    "Mazo: 4 cartas, pero debe haber exactamente 6.",
    "Evoluciones: 3 cartas, pero el límite es 2.",
    "Zorro de ascuas: 4 copias, pero el límite es 3.",
  ]);
  expect(plain.check({ fox: 3, ward: 3, vial: 0, spark: 0 })).toEqual([]);
});

test.each([-1, 0.5, 1e21, Number.NaN, Infinity, "2", null, undefined, [1], Object.create(null)])(
  "the count %o is refused",
  (count) => {
    expect(plain.check({ fox: 3, ward: 3, king: count })).toContainEqual(
      expect.objectContaining({ severity: "error", card: "king" }),
    );
  },
);

test("the names of an object's own machinery are unknown cards", () => {
  const deck = JSON.parse('{ "fox": 3, "ward": 3, "__proto__": 1, "constructor": 1 }');
  expect(plain.check(deck).map(({ card }) => card)).toEqual(["__proto__", "constructor"]);
});

test("a deck has one class, which is its hero's", () => {
  const rules = deckRulesOf(sourcesOf(CLASSES, COLOURED_CARDS));
  const red = Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((index) => [`red_${index}`, 2]));
  expect(reasons(rules, { ...red, golem: 2, red_hero: 1 })).toEqual([]);
  const mixed = ["The deck has cards of Red and Blue, but it may use only 1 of those."];
  expect(reasons(rules, { ...red, golem: 2, blue_hero: 1 })).toEqual(mixed);
  expect(reasons(rules, { ...red, storm: 2, red_hero: 1 })).toEqual(mixed);
  expect(reasons(rules, { ...red, red_legend: 2 })).toEqual([
    "Leader: 0 cards, but there must be exactly 1.",
    "Red legend: 2 copies, but the limit is 1.",
  ]);
});

test("limits follow an option, and basic lands are exempt", () => {
  const [full, short] = ["full", "short"].map((mode) => deckRulesOf(sourcesOf(LANDS, COLOURED_CARDS), { mode }));
  const deck = { red_land: 35, red_1: 5 };
  expect(reasons(short, deck)).toEqual([]);
  expect(reasons(full, deck)).toEqual([
    "Main: 40 cards, but there must be at least 60.",
    "Red 1: 5 copies, but the limit is 4.",
  ]);
  expect(reasons(full, { red_land: 499, red_legend: 2, blue_legend: 1 })).toEqual([
    "Main: 502 cards, but the limit is 500.",
    "Main: 3 cards of the type Legend, but the limit is 2.",
  ]);
  expect([full.parts[0].max, full.copies("red_land")]).toEqual([Infinity, Infinity]);
});

test("a param sets a size, unless no deck could meet it", () => {
  expect(deckRulesOf(sourcesOf(), { deckSize: 9 })).toMatchObject({ parts: [{ min: 9, max: 9 }, {}], mistakes: [] });
  expect(deckRulesOf(sourcesOf(), { deckSize: 19 }).mistakes).toEqual([expect.stringContaining("make only 18")]);
  expect(deckRulesOf(sourcesOf(), { deckSize: 2.5 }).mistakes).toEqual([expect.stringContaining("not 2.5")]);
});

test("a match starts with each part in its zone, and refuses an illegal deck", () => {
  const game = compileGame(sourcesOf(DECKS));
  const view = JSON.stringify(game.start({ decks: Array(2).fill({ fox: 3, ward: 3, king: 1 }) }).view(0));
  expect(["fox", "king", "vial"].map((id) => view.split(`"definition":"${id}"`).length - 1)).toEqual([6, 2, 0]);
  expect(() => game.start({ decks: [{ fox: 7 }] })).toThrow(/exactly 6.*\n.*the limit is 3/);
});

test("a seat that asks for a random deck gets one in place of a ready one, also after a save", () => {
  const game = compileGame(sourcesOf(`${DECKS}\n  standard: ready\n  ready: { a: { cards: { fox: 3, ward: 3 } } }`));
  const match = game.start({ seed: "1", decks: ["random", null] });
  // Every random deck has the king, and the ready one does not.
  expect(JSON.stringify(match.view(0)).match(/"definition":"king"/g)).toHaveLength(1);
  expect(resumeMatch(match.save()).view(0)).toEqual(match.view(0));
});
