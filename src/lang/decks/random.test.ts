import { expect, test } from "vitest";
import { CLASSES, COLOURED_CARDS, chanceOf, DECKS, deckRulesOf, LANDS, sourcesOf } from "./decks.testing.ts";

const plain = deckRulesOf();
const classes = deckRulesOf(sourcesOf(CLASSES, COLOURED_CARDS));
const lands = deckRulesOf(sourcesOf(LANDS, COLOURED_CARDS));
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

const count = (deck, pattern = /./) =>
  Object.keys(deck).reduce((sum, id) => sum + (pattern.test(id) ? deck[id] : 0), 0);
const coloursOf = (deck) => ["red", "blue", "green"].filter((colour) => count(deck, RegExp(`^${colour}`)) > 0);

test.each([
  ["two parts", plain, []],
  ["classes", classes, ["storm"]],
  ["lands", lands, []],
])("with %s, random decks are legal and varied, and survive a list and a code", (_, rules, unusable) => {
  const decks = SEEDS.map((seed) => rules.random(chanceOf(seed)));
  expect(decks.flatMap((deck) => rules.check(deck))).toEqual([]);
  for (const deck of decks.slice(0, 10)) {
    for (const text of [rules.write(deck), rules.write(deck, "es"), rules.code(deck)]) {
      expect(rules.read(text)).toEqual({ deck, problems: [] });
    }
  }
  expect(new Set(decks.map(rules.code)).size).toBeGreaterThan(30);
  const used = new Set(decks.flatMap(Object.keys));
  expect(rules.parts.flatMap(({ cards }) => cards).filter((id) => !used.has(id))).toEqual(unusable);
  expect(rules.random(chanceOf(0))).toEqual(decks[0]);
});

test.each([
  ["two parts", plain],
  ["classes", classes],
  ["lands", lands],
])("with %s, any beginning is finished to a legal deck", (_, rules) => {
  const ids = [...rules.parts.flatMap(({ cards }) => cards), "spark", "__proto__"];
  const counts = [1, 2, 3, 7, 0, -1, 1.5, 1e21, Number.NaN];
  for (const seed of SEEDS) {
    const chance = chanceOf(seed);
    const picks = Array.from({ length: seed }, () => [ids[chance.below(ids.length)], counts[chance.below(9)]]);
    expect(rules.check(rules.random(chance, Object.fromEntries(picks)))).toEqual([]);
  }
});

test("a beginning is kept as far as it is legal", () => {
  const deck = classes.random(chanceOf(1), { red_1: 1, blue_1: 5, blue_2: 2, golem: 2 });
  expect(deck).toMatchObject({ blue_1: 2, blue_2: 2, golem: 2, blue_hero: 1 });
  expect(coloursOf(deck)).toEqual(["blue"]);
  expect(classes.random(chanceOf(2), deck)).toEqual(deck);
  const wide = { red_1: 4, blue_1: 4, green_1: 4 };
  expect(lands.random(chanceOf(1), wide)).toMatchObject(wide);
});

test("the mix sets the share of lands and the number of colours", () => {
  for (const deck of SEEDS.map((seed) => lands.random(chanceOf(seed)))) {
    expect([count(deck), count(deck, /land/), coloursOf(deck).length]).toEqual([60, 24, 2]);
  }
});

test("a part that may be empty is filled", () => {
  expect(plain.random(chanceOf(1))).toMatchObject({ king: 1, queen: 1 });
});

test("a class with too few cards is never picked, and a beginning in it gives way", () => {
  const rules = deckRulesOf(sourcesOf(CLASSES, COLOURED_CARDS.replace(/\n.*green_[0-5].*/g, "")));
  const decks = SEEDS.map((seed) => rules.random(chanceOf(seed), seed % 2 ? { green_7: 2 } : {}));
  expect(new Set(decks.flatMap(coloursOf))).toEqual(new Set(["red", "blue"]));
});

test("totals that chance could use up too soon are still met", () => {
  const cards = "\n  - { id: both, tags: [a, b] }\n  - { id: one, tags: a }\n  - { id: other, tags: b }";
  const rules = deckRulesOf(sourcesOf("\n  parts: { main: { zone: draw, size: 4, totals: { a: 2, b: 2 } } }", cards));
  for (const seed of SEEDS) expect(rules.random(chanceOf(seed))).toEqual({ one: 2, other: 2 });
});

test("the standard deck is a ready one if the game says so, and if one is legal", () => {
  const ready = "\n  ready: { a: { cards: { fox: 3, ward: 3 } }, b: { cards: { vial: 3, lair: 3 } } }";
  const standards = (section, params = {}) => {
    const rules = deckRulesOf(sourcesOf(section), params);
    return SEEDS.map((seed) => rules.standard(chanceOf(seed)));
  };
  const chosen = new Set(standards(`${DECKS}${ready}\n  standard: ready`));
  expect(chosen).toEqual(
    new Set([
      { fox: 3, ward: 3 },
      { vial: 3, lair: 3 },
    ]),
  );
  expect(standards(DECKS + ready)).toEqual(SEEDS.map((seed) => plain.random(chanceOf(seed))));
  expect(count(standards(`${DECKS}${ready}\n  standard: ready`, { deckSize: 9 })[0])).toBe(9 + 2);
});
