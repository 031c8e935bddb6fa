import { expect, test } from "vitest";
import { gameOf } from "./games.testing.ts";

const FLOWS = {
  "draws late": "create 5 ant in draw; let bonus = 100; create 3 bee in draw; shuffle draw; wait",
  "draws at once": "let bonus = random (numbers from 1 to 1000); create 5 ant in draw; create 3 bee in draw; wait",
  "asks before it draws": "create 5 ant in draw; create 3 bee in draw; wait; let bonus = 1; shuffle draw; wait",
};

test.each(Object.entries(FLOWS))("a match that %s is the same on a machine that has played others", (_, opening) => {
  const game = gameOf(`
    score: life of you + sum of (position of it) in (bee in draw)
    flow: ${opening}; set life of you to bonus; wait`);
  const finish = (match: ReturnType<typeof game.simulate>) => {
    while (match.seat >= 0) match.choose(0);
    return match.score(0);
  };
  const seeds = ["a", "b", "c", "d", "e", "f"];
  const used = game.simulate({ seed: "first" });
  const again = seeds.map((seed) => {
    used.restart(seed);
    return finish(used);
  });
  expect(again).toEqual(seeds.map((seed) => finish(game.simulate({ seed }))));
  expect(new Set(again).size).toBeGreaterThan(1);
});
