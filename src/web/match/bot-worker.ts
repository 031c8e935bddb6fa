import { expose } from "comlink";
import { createBot } from "../../bots/index.ts";
import type { CompiledGame } from "../../engine/api.types.ts";
import { provideWordList, resumeMatch } from "../../engine/index.ts";
import type { Action } from "../../engine/view.types.ts";

/** Compiling a game takes longer than many a move. */
let lastGame: CompiledGame | undefined;

const botWorker = {
  provideWordList,
  /** With `whole`, it goes on through a choice of several, and takes one more action if that has revealed nothing. */
  choose(save: string, bot: string, whole: boolean): Action[] {
    const match = resumeMatch(save, lastGame);
    const { game, options, history, simulation } = match;
    const { seat } = simulation;
    lastGame = game;
    // Seeded by the position, so that the bot plays alike after a reload and for everyone who shares the seed.
    const thinker = createBot(game, bot, `${options.seed}/${history.length}`, seat);
    const next = (): Action[] => [match.actions(seat)[thinker.choose(simulation)] ?? []].flat();
    const plan = next();
    if (!whole) return plan;
    // The loop reaches each action that it adds.
    for (const action of plan) {
      match.act(seat, action);
      if (simulation.midChoice) plan.push(...next());
    }
    return match.waitingFor === seat && match.view(seat).canUndo ? [...plan, ...next()] : plan;
  },
};

export type BotWorker = typeof botWorker;

expose(botWorker);
