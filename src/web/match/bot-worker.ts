import { expose } from "comlink";
import { createBot } from "../../bots/index.ts";
import type { CompiledGame } from "../../engine/api.types.ts";
import { provideWordList, resumeMatch } from "../../engine/index.ts";

/** Compiling a game takes longer than many a move. */
let lastGame: CompiledGame | undefined;

const botWorker = {
  provideWordList,
  choose(save: string, bot: string): number {
    const { game, options, history, simulation } = resumeMatch(save, lastGame);
    lastGame = game;
    // Seeded by the position, so that the bot plays alike after a reload and for everyone who shares the seed.
    return createBot(game, bot, `${options.seed}/${history.length}`, simulation.seat).choose(simulation);
  },
};

export type BotWorker = typeof botWorker;

expose(botWorker);
