import type { Bot, BotRandom } from "./bot.types.ts";

/** Uniform over the options, so two copies of a card are twice as likely as one. */
export function createRandomBot(random: BotRandom): Bot {
  return {
    choose: (position) => random.below(position.optionCount),
    reseed: (seed) => random.reseed(seed),
  };
}
