import type { Simulation } from "../engine/api.types.ts";
import type { Bot, BotRandom } from "./bot.types.ts";

/** A script can read any card, so it is shown a sample. `otherwise` shares its random stream. */
export function createScriptedBot(script: number, random: BotRandom, otherwise: Bot): Bot {
  let world: Simulation | undefined;
  return {
    choose(position) {
      const { seat, optionCount } = position;
      if (optionCount === 1) return 0;
      world = position.sample(seat, random, world);
      const advised = world.advise(script, random);
      return advised >= 0 && advised < optionCount ? advised : otherwise.choose(position);
    },
    reseed: (seed) => otherwise.reseed(seed),
  };
}
