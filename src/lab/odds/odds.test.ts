import { describe, expect, it } from "vitest";
import { createRandom } from "../../engine/index.ts";
import { binomial, decimal, formatChance, fraction } from "./fractions.ts";
import { oddsOf, tailsOf } from "./odds.ts";

const PLAIN = { perTurn: 1, firstTurnDraws: false, turn: 1, mulligans: 0, replace: false };
const atLeast = (least) => ({ least, most: Infinity });

function ask(size, copies, hand, rest = {}) {
  const lots = [
    { count: copies, groups: 1 },
    { count: size - copies, groups: 0 },
  ];
  return oddsOf({ ...PLAIN, lots, needs: [atLeast(1)], hand, ...rest });
}

it("gives the known figures", () => {
  const chances = [ask(60, 4, 7), ask(60, 4, 10), ask(60, 4, 7, { turn: 3, firstTurnDraws: true }), ask(10, 1, 5)];
  expect(chances.map(({ chance }) => formatChance(chance))).toEqual(["39.95%", "52.77%", "52.77%", "50.00%"]);
  expect(ask(10, 1, 5).chance).toEqual({ top: 1n, bottom: 2n });
});

it("gives a whole distribution, with its tails and its mean", () => {
  const [spread] = ask(5, 2, 2).spreads;
  const tenths = tailsOf(spread).map((row) => [row.exactly, row.atLeast, row.atMost].map((each) => 10 * decimal(each)));
  expect(tenths).toEqual([
    [3, 10, 3],
    [6, 7, 9],
    [1, 1, 10],
  ]);
  expect(spread.mean).toEqual(fraction(4n, 5n));
});

it("gives the cycle time, the first hit and the dilution", () => {
  const odds = ask(10, 1, 5, { perTurn: 2 });
  // The card is in 5 places for turn 1, 2 each for turns 2 and 3, and 1 for turn 4.
  expect([odds.cycle, odds.firstHit]).toEqual([4, fraction(5n + 4n + 6n + 4n, 10n)]);
  expect(odds.dilution).toEqual({ miss: fraction(5n, 11n), hits: [fraction(8n, 11n)] });
  expect(ask(10, 1, 5, { perTurn: 0 })).toMatchObject({ cycle: undefined, firstHit: undefined });
  expect(ask(10, 0, 5).firstHit).toBeUndefined();
});

it("keeps a tiny chance from 0, and a large one from 100%", () => {
  const tiny = fraction(1n, binomial(1000, 500));
  expect(decimal(tiny) / 3.69975e-300).toBeCloseTo(1, 4);
  expect([tiny, ask(60, 30, 20).chance].map((chance) => formatChance(chance))).toEqual(["<0.01%", ">99.99%"]);
});

describe("against every way to draw the single cards of a small deck", () => {
  const subsets = (cards, size) =>
    size === 0
      ? [[]]
      : cards.flatMap((card, at) => subsets(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

  function enumerate({ lots, needs, hand, mulligans, replace }, seen) {
    const deck = lots.flatMap(({ count, groups }) => Array.from({ length: count }, () => ({ groups })));
    const count = (cards, need) => cards.filter(({ groups }) => groups & (1 << need)).length;
    const holds = (cards) =>
      needs.every(({ least, most }, need) => count(cards, need) >= least && count(cards, need) <= most);
    const others = (cards) => deck.filter((card) => !cards.includes(card));
    const playOn = (cards) =>
      mean(subsets(others(cards), seen - hand).map((drawn) => Number(holds([...cards, ...drawn]))));
    function swap(cards) {
      const kept = [];
      for (const card of [3, 1, 2].flatMap((mix) => cards.filter(({ groups }) => groups === mix))) {
        const own = [0, 1].filter((need) => count([card], need));
        const short = own.some((need) => count(kept, need) < needs[need].least);
        if (short && own.every((need) => count(kept, need) < needs[need].most)) kept.push(card);
      }
      return mean(subsets(others(cards), hand - kept.length).map((fresh) => playOn([...kept, ...fresh])));
    }
    const deal = (left) => {
      const again = left > 0 ? deal(left - 1) : undefined;
      return mean(
        subsets(deck, hand).map((cards) =>
          holds(cards) ? playOn(cards) : (again ?? (replace ? swap : playOn)(cards)),
        ),
      );
    };
    return deal(mulligans);
  }

  it.each([
    [0, false],
    [2, false],
    [0, true],
    [1, true],
  ])("two overlapping groups agree, with %i mulligans and replacing %s", (mulligans, replace) => {
    const random = createRandom(`${mulligans} ${replace}`, "decks");
    const open = [];
    for (let trial = 0; trial < 10; trial++) {
      const lots = [3, 2, 1, 0].map((groups) => ({ groups, count: groups ? 1 + random.below(2) : 3 }));
      const needs = [random.below(3), 1].map((least) => ({
        least,
        most: random.below(2) ? Infinity : least + random.below(2),
      }));
      const question = { ...PLAIN, lots, needs, hand: 2 + random.below(2), mulligans, replace };
      for (const { seen, chance } of oddsOf(question).turns.slice(0, 3)) {
        expect(decimal(chance)).toBeCloseTo(enumerate(question, seen), 12);
        if (chance.bottom > 1n) open.push(chance);
      }
    }
    expect(open.length).toBeGreaterThan(15);
  });
});
