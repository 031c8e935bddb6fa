import type { CompiledGame } from "../../engine/api.types.ts";
import { formatCount } from "../format.ts";
import type { Verdict } from "../result.types.ts";
import { Trial } from "./trial.ts";

const TURNS = 10_000;

/** After every random decision, each entity is in exactly one zone, and only creation and removal move the total. */
export function checkConservation(game: CompiledGame): Verdict {
  const trial = new Trial(game, "random", TURNS);
  const { runner } = trial;
  for (const seed of trial.matches()) {
    do {
      const faults = runner.simulation.audit();
      if (faults.length > 0) {
        const moment = `with the seed "${seed}", after ${formatCount(runner.simulation.decisions, "decision")}:`;
        return { passed: false, detail: [moment, ...faults].join("\n") };
      }
    } while (runner.step());
  }
  return { passed: true, detail: `nothing lost or doubled in ${formatCount(trial.turns, "random turn")}` };
}
