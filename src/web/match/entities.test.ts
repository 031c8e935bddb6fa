import { expect, test } from "vitest";
import { chanceOnTop } from "./entities.ts";

/** From the bottom to the top. */
function pile(...cards: (string | undefined)[]) {
  const entities = cards.map((definition, id) => ({ id, definition, stats: {}, zones: {} }));
  return { entities, contents: { strike: 3, defend: 1 } };
}

test("in a shuffled pile the odds follow the counts", () => {
  expect(chanceOnTop(pile(undefined, undefined, undefined, undefined), "strike")).toBe(3 / 4);
});

test("a card known to be on top is certain", () => {
  const zone = pile(undefined, undefined, undefined, "defend");
  expect([chanceOnTop(zone, "defend"), chanceOnTop(zone, "strike")]).toEqual([1, 0]);
});

test("a card known to be at the bottom is left out of the odds", () => {
  expect(chanceOnTop(pile("strike", undefined, undefined, undefined), "strike")).toBe(2 / 3);
});
