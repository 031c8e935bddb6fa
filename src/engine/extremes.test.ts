// What random games found.
import { expect, test } from "vitest";
import { start, story } from "./games.testing.ts";
import { createRandom } from "./index.ts";

test("modifiers that all read each other's results end the match, and do not hang it", () => {
  const { match } = start(`
    flow: repeat 14, create ant in board; say power of first of board
    cards: [{ id: ant, effect: "always, raise power of board by sum of power in board" }]`);
  expect(match.outcome?.fault?.message).toContain("too many modifiers read the very numbers that they change");
});

const BAGS = `
    players: 2
    zones: { bag: { of: card, holds: card } }`;

test("a sample that replaces an unheard-of card leaves out what it holds", () => {
  const { match } = start(`${BAGS}
    flow: |
      during turn, as opponent, create random card in hand as host, create ant in bag of host
      wait`);
  expect(match.simulation.sample(0, createRandom("a", "bot")).audit()).toEqual([]);
});

test("a sample does not tell which of two like cards holds something", () => {
  const topOf = (end: string) => {
    const { match } = start(`${BAGS}
    flow: |
      create 2 ant in draw; create bee in bag of ${end} of draw; shuffle draw; wait
      if any bag of top of draw, win`);
    const sample = match.simulation.sample(0, createRandom("a", "bot"));
    sample.choose(0);
    return sample.outcome?.winners;
  };
  expect(topOf("top")).toEqual(topOf("bottom"));
});

test("long lists are sorted and grouped as short ones are", () => {
  const said = story(`
    flow: |
      for each n in numbers from 1 to 100, create ant in exile as card, set power of card to n * 7 mod 30
      say power of last of (exile sorted by power); say count of (distinct exile by power)
      say count of (groups of 4 in exile by power); say power of first of (largest group of exile by power)`);
  expect(said).toBe("29 30 40 28");
});

test("selectors nested a dozen deep end the match, and do not hang it", () => {
  const nested = `${"count of (exile where ".repeat(12)}power${" >= 0)".repeat(12)}`;
  const { match } = start(`
    flow: create 10 ant in exile; say ${nested}`);
  expect(match.outcome?.fault?.message).toContain("too many lists inside one another");
});

test("the rules of a forgotten card leave no trace, so a match that was saved has the same hash", () => {
  const table = start(`
    flow: create ant in exile; remove exile; wait; create bee in board; show first of board; say 1
    cards: [{ id: ant, effect: "before show this, say 0" }, { id: bee, effect: "before show this, wait" }]`);
  expect(table.reload().take(0).take(0).said).toBe("bee 1");
});
