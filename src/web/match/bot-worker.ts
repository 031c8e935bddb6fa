import { expose } from "comlink";
import { createBot } from "../../bots/index.ts";
import { resumeMatch } from "../../engine/index.ts";

const botWorker = {
  choose(save: string): number {
    const match = resumeMatch(save);
    // Seeded by the position, so that the bot plays alike after a reload and for everyone who shares the seed.
    return createBot(match.game, "greedy", `${match.options.seed}/${match.history.length}`).choose(match.simulation);
  },
};

export type BotWorker = typeof botWorker;

expose(botWorker);
