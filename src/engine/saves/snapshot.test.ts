import { expect, test } from "vitest";
import { start } from "../games.testing.ts";

test("a resumed match pauses in the same state, though it lacks the rules of a card that was removed", () => {
  const game = `
    rules: before discard, wait
    flow: create ant in hand, create bee in hand, remove first of hand; wait; discard hand
    cards: [{ id: ant, effect: "before discard this, ring" }, { id: bee }]`;
  const [kept, resumed] = [start(game), start(game).reload()];
  expect(resumed.do("done").match.hash()).toBe(kept.do("done").match.hash());
  expect(kept.match.waitingFor).toBe(0);
});
