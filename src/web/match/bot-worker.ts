import { expose } from "comlink";
import { createBot } from "../../bots/index.ts";
import { resumeMatch } from "../../engine/index.ts";
import { withWordList } from "./word-lists.ts";

const botWorker = {
  async choose(save: string, bot: string): Promise<number> {
    const match = await withWordList(() => resumeMatch(save));
    // Seeded by the position, so that the bot plays alike after a reload and for everyone who shares the seed.
    const seed = `${match.options.seed}/${match.history.length}`;
    return createBot(match.game, bot, seed, match.simulation.seat).choose(match.simulation);
  },
};

export type BotWorker = typeof botWorker;

expose(botWorker);
