import { LRUCache } from "lru-cache";
import { createBot } from "../../bots/index.ts";
import type { CompiledGame } from "../../engine/api.types.ts";
import type { Checkpoint } from "../../engine/checkpoints.ts";
import { compileGame, readWordListsWith } from "../../engine/index.ts";
import type { Sources } from "../../lang/declarations.ts";
import { readWordList } from "../../node/word-lists.ts";

export interface Question {
  /** The hash of the sources. */
  readonly rules: string;
  readonly sources: Sources;
  readonly checkpoint: Checkpoint;
  readonly bot: string;
  readonly move: number;
}

const games = new LRUCache<string, CompiledGame>({ max: 16 });
readWordListsWith(readWordList);

export default function choose({ rules, sources, checkpoint, bot, move }: Question): number {
  const game = games.get(rules) ?? compileGame(sources);
  games.set(rules, game);
  const { simulation, options } = game.resume(checkpoint);
  return createBot(game, bot, `${options.seed}/${move}`, simulation.seat).choose(simulation);
}
