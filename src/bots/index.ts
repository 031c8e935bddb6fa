import type { CompiledGame } from "../engine/api.types.ts";
import { createRandom, OptionError } from "../engine/index.ts";
import { unknownName } from "../lang/problems.ts";
import type { Bot } from "./bot.types.ts";
import { createGreedyBot } from "./greedy.ts";
import { createRandomBot } from "./random.ts";
import { createScriptedBot } from "./scripted.ts";

export type { Bot } from "./bot.types.ts";

const SIMPLE_BOTS = { random: createRandomBot, greedy: createGreedyBot };

/** The bots that every game has. */
export const BOT_NAMES: readonly string[] = Object.keys(SIMPLE_BOTS);

/** Each seat's bot has a random stream of its own. Throws `OptionError` for an unknown name. */
export function createBot({ rules }: CompiledGame, name: string, seed: string, seat = 0): Bot {
  const random = createRandom(seed, `bot ${seat}`);
  const index = rules.bots.findIndex(({ id }) => id === name);
  const script = rules.bots[index];
  if (script) return createScriptedBot(index, random, SIMPLE_BOTS[script.otherwise](random));
  if (name === "random" || name === "greedy") return SIMPLE_BOTS[name](random);
  const names = [...new Set([...BOT_NAMES, ...rules.bots.map(({ id }) => id)])];
  throw new OptionError(`${unknownName("bot", name, names)} (the bots are ${names.join(", ")})`);
}
