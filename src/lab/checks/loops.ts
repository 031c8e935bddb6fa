import type { CompiledGame } from "../../engine/api.types.ts";
import { describeFault, faultIn } from "../faults.ts";
import { formatCount } from "../format.ts";
import type { Verdict } from "../result.types.ts";
import { Trial } from "./trial.ts";

/** Random play meets the most positions. Greedy play keeps up a combination that pays, where random play drops it. */
const TURNS_BY_BOT = { random: 10_000, greedy: 1_000 };

/** Bots hit neither the cap on resolutions in an action nor the cap on actions in a turn, and no rule ends a match by a fault. */
export function checkLoops(game: CompiledGame): Verdict {
  const played: string[] = [];
  for (const [bot, turns] of Object.entries(TURNS_BY_BOT)) {
    const trial = new Trial(game, bot, turns);
    const { runner } = trial;
    for (const seed of trial.matches()) {
      do {
        const fault = faultIn(runner.simulation);
        if (fault !== undefined) {
          return { passed: false, detail: `${describeFault(fault)}\nmet by the ${bot} bot, with the seed "${seed}"` };
        }
      } while (runner.step());
    }
    played.push(formatCount(trial.turns, `${bot} turn`));
  }
  return { passed: true, detail: `no cap hit in ${played.join(" and ")}` };
}
