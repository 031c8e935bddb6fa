import type { CompiledGame } from "../engine/api.types.ts";
import { createRandom, OptionError } from "../engine/index.ts";
import { unknownName } from "../lang/problems.ts";
import type { Bot } from "./bot.types.ts";
import { createGreedyBot } from "./greedy.ts";
import { createLookaheadBot } from "./lookahead.ts";
import { createPlanningBot } from "./planning.ts";
import { createRandomBot } from "./random.ts";
import { createScriptedBot } from "./scripted.ts";
import { policyFor } from "./search/policies.ts";
import { Search } from "./search/search.ts";

export type { Bot } from "./bot.types.ts";

const SIMPLE_BOTS = { random: createRandomBot, greedy: createGreedyBot };
const FALLBACKS = { ...SIMPLE_BOTS, lookahead: createLookaheadBot };

/** The bots that every game has. */
const BOT_NAMES: readonly string[] = [...Object.keys(SIMPLE_BOTS), "search"];

const USUAL_ITERATIONS = 1000;
const MOST_ITERATIONS = 1_000_000;

/** Each seat's bot has a random stream of its own. Throws `OptionError` for an unknown name. */
export function createBot({ rules }: CompiledGame, name: string, seed: string, seat = 0): Bot {
  const random = createRandom(seed, `bot ${seat}`);
  const index = rules.bots.findIndex(({ id }) => id === name);
  const script = rules.bots[index];
  if (script) return createScriptedBot(index, random, FALLBACKS[script.otherwise](random, index));
  if (name === "random" || name === "greedy") return SIMPLE_BOTS[name](random);
  const names = [...new Set([...BOT_NAMES, ...rules.bots.map(({ id }) => id)])];
  const refusal = (why: string): OptionError => new OptionError(`${why} (the bots are ${names.join(", ")})`);
  if (name !== "search" && !name.startsWith("search:")) throw refusal(unknownName("bot", name, names));
  const iterations = name === "search" ? USUAL_ITERATIONS : Number(/^search:(\d+)$/.exec(name)?.[1]);
  if (!(iterations >= 1 && iterations <= MOST_ITERATIONS))
    throw refusal(
      `in the bot "${name}", the iterations must be a whole number from 1 to ${MOST_ITERATIONS}, as in search:200`,
    );
  return createPlanningBot(random, (world) =>
    new Search(world, policyFor(rules, world, random), random).bestPlan(iterations),
  );
}
