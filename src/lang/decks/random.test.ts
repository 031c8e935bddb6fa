import { expect, test } from "vitest";
import { chanceOf, deckRulesOf } from "./decks.testing.ts";

test("a random deck is legal", () => {
  const r = deckRulesOf();
  const d = r.random(chanceOf(1));
  expect(r.check(d)).toEqual([]);
  expect(r.read(r.write(d))).toEqual({ deck: d, problems: [] });
  expect(r.read(r.code(d))).toEqual({ deck: d, problems: [] });
});
