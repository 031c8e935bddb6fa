import { expect, test } from "vitest";
import { start } from "./games.testing.ts";

const GAME = `
  flow: |
    create [ant, bee] in hand; create [cat, dog] in draw; shuffle draw
    choose 1 to 2 of hand as cards; raise life of you by count of cards
    either draw 1, or nothing
    wait
`;

test("a seat can foresee several of its actions, which leaves the match as it was", () => {
  const { match } = start(GAME);
  const before = match.save();
  const view = match.foresee(0, match.actions(0));
  expect(view?.table.zones.players?.entities[0]?.stats.life).toBe(22);
  expect(view?.choice?.type).toBe("branch");
  expect(match.save()).toBe(before);
});

test("it cannot foresee an action that would reveal a card", () => {
  const { match } = start(GAME).do("ant", "done");
  const [drawing, declining] = match.actions(0).map((action) => match.foresee(0, [action]));
  expect(drawing).toBeUndefined();
  expect(declining?.waitingFor).toBe(0);
});
