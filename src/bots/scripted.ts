import type { Bot, BotRandom } from "./bot.types.ts";

/** A script can read any card, so it is shown a sample. `otherwise` shares its random stream. */
export function createScriptedBot(script: number, random: BotRandom, otherwise: Bot): Bot {
  return {
    choose(position) {
      const { seat, optionCount } = position;
      const advised = optionCount > 1 ? position.sample(seat, random).advise(script, random) : -1;
      return advised >= 0 && advised < optionCount ? advised : otherwise.choose(position);
    },
    reseed: (seed) => otherwise.reseed(seed),
  };
}
