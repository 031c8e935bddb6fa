import { expect, test } from "vitest";
import { chanceOf, deckRulesOf } from "../../lang/decks/decks.testing.ts";
import { countOf, drawHand, sameDeck, strays, withCount } from "./deck.ts";
import { advanced, redone, undone } from "./history.ts";

test("a card at no copies leaves the deck, and an id that objects have is only an id", () => {
  expect(withCount({ fox: 1, ward: 2 }, "fox", 0)).toEqual({ ward: 2 });
  expect(countOf({}, "constructor")).toBe(0);
  expect(sameDeck({ fox: 1, ward: 2 }, { ward: 2, fox: 1 })).toBe(true);
  expect(sameDeck({ fox: 1 }, { fox: 1, ward: 2 })).toBe(false);
});

test("strays are the cards that have left the game, or that no deck may hold", () => {
  expect(strays({ fox: 1, king: 1, spark: 1, wolf: 2 }, deckRulesOf().parts)).toEqual(["spark", "wolf"]);
});

test("a sample hand is drawn from one part, without replacement", () => {
  expect(drawHand({ fox: 2, ward: 1, king: 1 }, ["fox", "ward"], 5, chanceOf(1)).sort()).toEqual([
    "fox",
    "fox",
    "ward",
  ]);
  expect(drawHand({ fox: 9999 }, ["fox"], 2, chanceOf(1))).toEqual(["fox", "fox"]);
});

test("each copy is as likely as any other to be drawn", () => {
  const first = [0, 1, 2, 3].flatMap((place) =>
    drawHand({ fox: 3, ward: 1 }, ["fox", "vial", "ward"], 1, { below: () => place }),
  );
  expect(first).toEqual(["fox", "fox", "fox", "ward"]);
});

test("a replaced deck comes back with its name, and the replacement can be redone", () => {
  const mine = { now: { deck: { fox: 2 }, name: "Mine" }, past: [], future: [] };
  const cleared = advanced(mine, { deck: {} });
  expect(undone(cleared).now).toEqual(mine.now);
  expect(redone(undone(cleared))).toEqual(cleared);
  expect(undone(mine)).toBe(mine);
  expect(advanced(undone(cleared), { deck: { ward: 1 } }).future).toEqual([]);
  expect(advanced(mine, { deck: { fox: 2 }, name: "Renamed" }).past).toEqual([]);
});
