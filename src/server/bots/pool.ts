import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { botName } from "../../bots/strengths.ts";
import type { LiveMatch } from "../../engine/api.types.ts";
import { packagePath } from "../../node/index.ts";
import { botToMove, type MatchRecord } from "../matches/record.ts";
import type { Metrics } from "../metrics.ts";
import type { Question } from "./thread.ts";

/** From the question to the answer, with the wait for a thread. */
const PATIENCE = 60_000;
const THREAD_LINGERS = 120_000;

/** Bots think on other threads, so that no match waits for another's. */
export class Bots {
  readonly #log: Logger;
  readonly #metrics: Metrics;
  #closed = false;
  readonly #threads = new Piscina<Question, number>({
    filename: packagePath("dist", "bot-thread.js"),
    minThreads: 0,
    // One core is left to the rooms.
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    idleTimeout: THREAD_LINGERS,
  });

  constructor(log: Logger, metrics: Metrics) {
    this.#log = log;
    this.#metrics = metrics;
  }

  /** The option that the bot to move takes. One that fails takes the last, most often a pass, so that play goes on. */
  async choose(record: MatchRecord, match: LiveMatch): Promise<number> {
    const { game, simulation } = match;
    const last = simulation.optionCount - 1;
    if (last === 0) return last;
    const question = {
      rules: record.rules,
      sources: game.sources,
      checkpoint: { ...match.checkpoint(), actions: [], logs: [] },
      bot: botName(game.rules, botToMove(record) ?? "easy"),
      move: record.moves,
    };
    this.#metrics.thinking.inc();
    try {
      return await this.#threads.run(question, { signal: AbortSignal.timeout(PATIENCE) });
    } catch (error) {
      if (!this.#closed) this.#log.error({ match: record.id, err: error }, "a bot failed to choose");
      return last;
    } finally {
      this.#metrics.thinking.dec();
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#threads.destroy();
  }
}
