// A save that can be looked at after any of its moves, in any order.
import type { CompiledGame, LiveMatch, MatchOptions } from "../api.types.ts";
import type { Machine } from "../machine.ts";
import { RecordedMatch } from "../match.ts";
import type { Save } from "./format.ts";
import { DIVERGED, type Move, makeMove, movesOf, openSave } from "./open.ts";

/** Reaching any position takes at most this many moves. */
const CHECKPOINT_EVERY = 32;

export interface Replay {
  readonly game: CompiledGame;
  readonly options: Required<MatchOptions>;
  readonly moves: readonly Move[];
  /** The match after this many moves, with the events of the last. It holds until the next call. */
  at(position: number): Pick<LiveMatch, "view" | "events" | "hash">;
}

interface Checkpoint {
  readonly position: number;
  readonly state: Machine;
  readonly actions: number;
  readonly logs: Save["logs"];
}

function checkpointOf(match: RecordedMatch, position: number): Checkpoint {
  const logs = Array.from({ length: match.options.players }, (_, seat) => [...match.view(seat).log]);
  return { position, logs, state: match.simulation.clone(), actions: match.history.length };
}

/** Plays the whole save once, so that one which is damaged or diverges throws `SaveError` here and never later. */
export function openReplay(text: string, known?: CompiledGame): Replay {
  const checkpoints: Checkpoint[] = [];
  let moves: readonly Move[] = [];
  const whole = openSave(text, known, DIVERGED, (game, save) => {
    moves = movesOf(save);
    const played = game.start(save.options);
    for (const [position, move] of moves.entries()) {
      if (position > 0 && position % CHECKPOINT_EVERY === 0) checkpoints.push(checkpointOf(played, position));
      makeMove(played, move, save.actions.length);
    }
    return played;
  });
  const { game, options } = whole;
  const history = [...whole.history];
  let match = whole;
  let reached = moves.length;

  function restore(from: Checkpoint | undefined): LiveMatch {
    if (from === undefined) return game.start(options);
    const past = { actions: history.slice(0, from.actions), logs: from.logs };
    return new RecordedMatch(game, options, from.state.clone(), past);
  }

  function at(position: number): LiveMatch {
    // Strictly before it, because a checkpoint holds no events.
    const from = checkpoints.findLast((checkpoint) => checkpoint.position < position);
    const start = from?.position ?? 0;
    if (reached > position || reached < start) [match, reached] = [restore(from), start];
    for (const move of moves.slice(reached, position)) makeMove(match, move, history.length);
    reached = position;
    return match;
  }

  return { game, options, moves, at };
}
