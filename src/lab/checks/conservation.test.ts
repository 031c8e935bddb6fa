// The faults here are planted in the engine's real state, in the middle of a match.
import { expect, it } from "vitest";
import type { CompiledGame } from "../../engine/api.types.ts";
import { kindOf } from "../../engine/state/entities.ts";
import { FIRST, int } from "../../engine/state/memory.ts";
import { link, unlink } from "../../engine/state/records.ts";
import { playerAt } from "../../engine/state/seats.ts";
import { skirmish } from "../games.testing.ts";
import { checkConservation } from "./conservation.ts";

function zoneNamed(name: string): number {
  const player = playerAt(0);
  return player + kindOf(player).zones.find(({ id }) => id === name).offset;
}

/** Skirmish, with a card of the deck mishandled after the fifth decision of a match. */
function mishandling(move: (card: number) => void): CompiledGame {
  return {
    ...skirmish,
    simulate(options) {
      const simulation = skirmish.simulate(options);
      const choose = simulation.choose.bind(simulation);
      simulation.choose = (option) => {
        choose(option);
        if (simulation.decisions === 5) move(int(zoneNamed("deck") + FIRST));
      };
      return simulation;
    },
  };
}

it("fails on a move that copies", () => {
  const { passed, detail } = checkConservation(mishandling((card) => link(card, zoneNamed("discard"), 0)));
  expect(passed).toBe(false);
  expect(detail).toContain('with the seed "check/0", after 5 decisions');
  expect(detail).toMatch(/"strike" is in both "(deck|discard)" and "(deck|discard)"/);
});

it("fails on a move that never arrives", () => {
  const { passed, detail } = checkConservation(mishandling((card) => unlink(card, zoneNamed("deck"))));
  expect(passed).toBe(false);
  expect(detail).toContain("but creation and removal leave");
});
