import { createRandom, OptionError } from "../engine/index.ts";
import { unknownName } from "../lang/problems.ts";
import type { Bot, BotRandom } from "./bot.types.ts";
import { createGreedyBot } from "./greedy.ts";
import { createRandomBot } from "./random.ts";

export type { Bot } from "./bot.types.ts";

const BOTS: ReadonlyMap<string, (random: BotRandom) => Bot> = new Map([
  ["random", createRandomBot],
  ["greedy", createGreedyBot],
]);

export const BOT_NAMES: readonly string[] = [...BOTS.keys()];

/** Each seat's bot has a random stream of its own. Throws `OptionError` for an unknown name. */
export function createBot(name: string, seed: string, seat = 0): Bot {
  const create = BOTS.get(name);
  if (create === undefined) {
    throw new OptionError(`${unknownName("bot", name, BOT_NAMES)} (the bots are ${BOT_NAMES.join(", ")})`);
  }
  return create(createRandom(seed, `bot ${seat}`));
}
