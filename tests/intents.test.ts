import { expect, test } from "vitest";
import { compileGame } from "../src/engine/index.ts";
import { loadSources } from "../src/node/index.ts";

const { library } = await loadSources("ascent");

/** The intents that an enemy shows on its first turns, each as the digit that it deals. */
function intentsOf(intents, turns) {
  const yaml = `
format: 1
uses: [intents]
params: { maxHp: 100000 }
measures: { health: hp of you }
flow: fight foe
cards: [{ id: foe, kind: enemy, hp: 1, intents: [${intents.map((more, index) => `{ effect: deal ${index + 1} to hero, ${more} }`)}] }]`;
  const simulation = compileGame({ files: { "game.yaml": yaml }, library }).simulate({ seed: "intents" });
  return Array.from({ length: turns }, () => {
    const before = simulation.measure(0, 0);
    simulation.choose(0);
    return before - simulation.measure(0, 0);
  }).join("");
}

test("intents follow their weights", () => {
  expect(intentsOf(["weight: 3", "weight: 1"], 2000).replaceAll("2", "").length / 2000).toBeCloseTo(0.75, 1.3);
});

test("an intent reaches its limits, and never passes them", () => {
  const shown = intentsOf(["weight: 5, running: 2", "weight: 5, running: 1", "weight: 5, cooldown: 2"], 500);
  expect([/11/, /212/, /3..3/].map((run) => run.test(shown))).toEqual([true, true, true]);
  expect(shown).not.toMatch(/111|22|3.?3/);
});

test("fixed turns come first, and intents with no weight go round", () => {
  expect(intentsOf(["onTurn: 1", "every: 4", "weight: 0", "weight: 0", "phase: 2"], 9)).toBe("134234324");
});
