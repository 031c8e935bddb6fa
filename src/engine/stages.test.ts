// The order of scoring is a game's own data: slot by slot, or in stages.
import { expect, test } from "vitest";
import { story } from "./games.testing.ts";

/** A pair of kings, worth 30 × 2, under these charms. */
function scoreOf(order: "slots" | "stages", charms: string): string {
  // What `before` rules do to a verb's slots is applied in stages: all that they add, and then all that they multiply.
  const when = order === "stages" ? "before tally" : "after tally";
  const [chips, mult] = order === "stages" ? ["base", "factor"] : ["chips", "mult"];
  return story(`
    order: slot
    stats: { chips:, mult: }
    verbs:
      tally {base} at {factor}: { triggers: now, does: set chips to base; set mult to factor }
    flow: create [${charms}] in board; tally 30 at 2; say chips * mult
    cards:
      - { id: bell, effect: "${when}, raise ${chips} by 50" }
      - { id: penny, effect: "${when}, raise ${mult} by 4" }
      - { id: cat, effect: "${when}, multiply ${mult} by 3" }
  `);
}

test("slot by slot, the order of charms changes the score", () => {
  expect([scoreOf("slots", "penny, cat"), scoreOf("slots", "cat, penny")]).toEqual(["540", "300"]);
});

test("in stages, all chips and all added mult come before all multiplied mult", () => {
  expect([scoreOf("stages", "penny, cat"), scoreOf("stages", "cat, penny")]).toEqual(["540", "540"]);
  expect(scoreOf("stages", "cat, bell, penny")).toBe(`${(30 + 50) * (2 + 4) * 3}`);
});
