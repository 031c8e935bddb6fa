import { expect, it } from "vitest";
import { deal, discard, draw, sampleHands } from "./dealing.ts";
import { decimal } from "./fractions.ts";
import { spreadOf } from "./odds.ts";

it("a seed gives one deal", () => {
  expect(deal(20, 5, "a")).toEqual(deal(20, 5, "a"));
  expect(deal(20, 5, "a").hand).not.toEqual(deal(20, 5, "b").hand);
});

it("draws the rest of the pile before it reshuffles, and loses no card", () => {
  const first = deal(7, 5, "a");
  const second = draw(discard(first, first.hand), 5);
  expect(second.hand.slice(0, 2)).toEqual([...first.draw].reverse());
  expect([second.hand.length, second.discard, second.shuffles]).toEqual([5, [], 2]);
  expect([...draw(second, 9).hand].sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

it("sampled hands are within four standard errors of the exact ones", () => {
  const counts = sampleHands({ hit: 4, miss: 6 }, new Set(["hit"]), 5, 4000, "a");
  for (const [count, chance] of spreadOf(10, 4, 5).exactly.map(decimal).entries()) {
    expect(Math.abs(counts[count] - 4000 * chance)).toBeLessThan(4 * Math.sqrt(4000 * chance * (1 - chance)));
  }
});
