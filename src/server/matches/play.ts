// Between the engine's match and what is stored of it.
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { CompiledGame, LiveMatch } from "../../engine/api.types.ts";
import { ActionError, SPECTATOR } from "../../engine/index.ts";
import { forcedPass } from "../../engine/passing.ts";
import type { Action, GameEvent } from "../../engine/view.types.ts";
import { Refused } from "../../online/refused.ts";
import type { Services } from "../services.ts";
import type { MatchRecord, Move } from "./record.ts";

/** By seat, `SPECTATOR` included. */
export type Heard = ReadonlyMap<number, readonly GameEvent[]>;

export interface Played {
  readonly move: Move;
  readonly heard: Heard;
}

export function heardLast(match: LiveMatch, earlier?: Heard): Heard {
  const seats = [SPECTATOR, ...new Array(match.options.players).keys()];
  return new Map(seats.map((seat) => [seat, [...(earlier?.get(seat) ?? []), ...match.borrowEvents(seat)]]));
}

export function begin(game: CompiledGame, { params, seats }: MatchRecord, seed: string): LiveMatch {
  const decks = seats.map((seat) => (seat.holder === "person" && seat.deck) || null);
  return game.startSpectated({ seed, params, decks, players: seats.length });
}

export function refusingIllegal<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ActionError ? new Refused("illegal", error.message) : error;
  }
}

/** Takes one seat's actions as one gesture. It stops at a later one that turns out not to be legal. */
export function act(match: LiveMatch, seat: number, actions: readonly Action[]): Played {
  const first = match.history.length;
  let heard: Heard = new Map();
  for (const [index, action] of actions.entries()) {
    try {
      refusingIllegal(() => match.take(seat, index === 0 ? action : { ...action, step: first + index }));
    } catch (error) {
      if (index > 0 && error instanceof Refused) break;
      throw error;
    }
    heard = heardLast(match, heard);
  }
  return { move: { seat, actions: match.history.slice(first).map(({ action }) => action) }, heard };
}

/** The option that passes, for a seat that can do nothing else which counts. Otherwise -1. */
export function forcedPassOf(match: LiveMatch, seat: number): number {
  const { passing } = match.game.rules.about.table;
  const actions = passing ? match.actions(seat) : [];
  const pass = forcedPass(passing, actions);
  return pass ? actions.indexOf(pass) : -1;
}

export function undo(match: LiveMatch, seat: number, steps: number): Played {
  let undone = 0;
  do refusingIllegal(() => match.undo(seat));
  while (++undone < steps && match.canUndo(seat));
  return { move: { seat, undone }, heard: new Map() };
}

export function packed(match: LiveMatch): Promise<Uint8Array> {
  return promisify(gzip)(JSON.stringify(match.checkpoint()), { level: 3 });
}

/** From its checkpoint and the moves since. */
export async function loadMatch({ store, rulebook }: Services, record: MatchRecord): Promise<[LiveMatch, number]> {
  const [game, { checkpoint, moves }] = await Promise.all([rulebook.game(record.rules), store.history(record)]);
  const match = game.resume(JSON.parse((await promisify(gunzip)(checkpoint)).toString()));
  for (const move of moves) {
    if ("actions" in move) for (const action of move.actions) match.take(move.seat, action);
    else for (let step = 0; step < move.undone; step++) match.undo(move.seat);
  }
  return [match, moves.length];
}
