// Scopes, such as a fight or a turn, and the end of the match.
import { evict, remove } from "../state/entities.ts";
import { expireHooks, limitHook } from "../state/hooks.ts";
import {
  ACTIVE_PLAYER,
  bump,
  CLOCK,
  COUNT,
  ENDED,
  FP,
  FROM,
  HALTED,
  HORIZON,
  ID,
  int,
  LOSERS,
  M,
  PC,
  PLAYERS,
  RECORDING,
  SCOPE,
  SCOPE_ACTOR,
  SCOPE_CLOCK,
  SCOPE_EXIT,
  SCOPE_FRAME,
  SCOPE_ORDINAL,
  SCOPE_OUTER,
  SCOPE_TYPE,
  STATUS,
  TIMED_HOOKS,
  TURN_ACTIONS,
  WINNERS,
} from "../state/memory.ts";
import { program } from "../state/program.ts";
import { recordsIn } from "../state/records.ts";
import { seatBit, seatsInPlay } from "../state/seats.ts";
import { hasRoomFor, move, ON_TOP } from "../state/zones.ts";
import { noteScope } from "./recorder.ts";

export function linkScope(scope: number, type: number, frame: number, exit: number): void {
  M[scope + SCOPE_TYPE] = type;
  M[scope + SCOPE_OUTER] = int(SCOPE);
  M[scope + SCOPE_FRAME] = frame;
  M[scope + SCOPE_EXIT] = exit;
  M[SCOPE] = scope;
}

export function openScope(scope: number, type: number, frame: number, exit: number, actor: number): void {
  linkScope(scope, type, frame, exit);
  M[scope + SCOPE_ACTOR] = actor;
  M[scope + SCOPE_ORDINAL] = bump(program.scopes.at(type).address);
  M[scope + SCOPE_CLOCK] = int(CLOCK);
  if (type === program.turn) {
    if (seatBit(actor)) M[ACTIVE_PLAYER] = actor;
    M[TURN_ACTIONS] = 0;
  }
  if (int(RECORDING)) noteScope(type, actor);
}

/** Drops the triggers, and sends home the cards in limbo, that came after a moment. */
export function abandonSince(clock: number): void {
  const since = (zone: number): number[] => recordsIn(zone).filter((entity) => int(entity + ID) > clock);
  for (const play of since(program.pending)) remove(play);
  for (const card of since(program.limbo)) {
    const home = int(card + FROM);
    if (evict(card, program.zones.get("limbo").zone.exit)) continue;
    if (home !== program.limbo && hasRoomFor(home, card)) move(card, home, ON_TOP);
    else remove(card);
  }
}

/** Closes the innermost scope. Returns 1 if the match halts there. */
export function closeScope(): number {
  const scope = int(SCOPE);
  const type = int(scope + SCOPE_TYPE);
  M[SCOPE] = int(scope + SCOPE_OUTER);
  if (int(program.pending + COUNT) || int(program.limbo + COUNT)) abandonSince(int(scope + SCOPE_CLOCK));
  if (int(TIMED_HOOKS)) expireHooks(type, int(scope + SCOPE_ACTOR), int(scope + SCOPE_ORDINAL));
  if (type !== int(HORIZON)) return 0;
  M[STATUS] = HALTED;
  return 1;
}

/** The innermost open scope of a type, and of an actor unless that is 0. */
export function findScope(type: number, actor: number = 0): number {
  for (let scope = int(SCOPE); scope; scope = int(scope + SCOPE_OUTER)) {
    if (int(scope + SCOPE_TYPE) === type && (!actor || int(scope + SCOPE_ACTOR) === actor)) return scope;
  }
  return 0;
}

/** Ends a hook with the scope that is open now, or else with the next that begins. */
export function endWithScope(hook: number, type: number, actor: number, next: boolean): void {
  const open = next ? 0 : int(findScope(type, actor) + SCOPE_ORDINAL);
  limitHook(hook, type, actor, open || int(program.scopes.at(type).address) + 1, open);
}

/** Leaves the innermost scope of a type, and every rule under way in it. Does nothing if none is open. */
export function endScope(type: number): number {
  const scope = findScope(type);
  if (!scope) return 0;
  while (int(SCOPE) >= scope) closeScope();
  const frame = int(scope + SCOPE_FRAME);
  M[FP] = frame;
  M[frame + PC] = int(scope + SCOPE_EXIT);
  return 1;
}

export function markResult(field: number, player: number): void {
  M[field] = int(field) | seatBit(player);
}

/** The draw is among those who are still in. If nobody is, it is among all. */
export function endInDraw(): number {
  M[WINNERS] = 0;
  if (int(LOSERS) === seatsInPlay()) M[LOSERS] = 0;
  M[STATUS] = ENDED;
  return 1;
}

/** Ends the match if someone has won, or too few are left. Rivals who all lose together have drawn. */
export function conclude(): number {
  const left = seatsInPlay() & ~int(LOSERS);
  const contest = int(PLAYERS) > 1;
  if (contest && !left) return endInDraw();
  const lastStanding = contest && (left & (left - 1)) === 0;
  const winners = int(WINNERS) || (lastStanding ? left : 0);
  if (!winners && left) return 0;
  M[WINNERS] = winners;
  M[LOSERS] = seatsInPlay() & ~winners;
  M[STATUS] = ENDED;
  return 1;
}
