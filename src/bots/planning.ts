import type { Simulation } from "../engine/api.types.ts";
import type { Bot, BotRandom } from "./bot.types.ts";
import type { Plan } from "./plans.ts";

/** A bot that settles a whole choice from a sample, and then makes its picks one by one. */
export function createPlanningBot(random: BotRandom, settle: (world: Simulation) => Plan): Bot {
  let world: Simulation | undefined;
  let picks: number[] = [];
  let decision = -1;
  return {
    choose(position) {
      const { seat, optionCount } = position;
      let pick = picks.shift();
      if (optionCount === 1) return 0;
      world = position.sample(seat, random, world);
      if (pick === undefined || !world.midChoice || world.decisions !== decision) {
        decision = world.decisions;
        [pick = 0, ...picks] = settle(world);
      }
      // A hidden rule can give a sample other options than the match has.
      return Math.min(pick, optionCount - 1);
    },
    reseed(seed) {
      picks = [];
      random.reseed(seed);
    },
  };
}
