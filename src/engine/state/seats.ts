import { EVERY_SEAT, FIRST, FLAGS, int, LAST, LOSERS, NEXT, PLAYERS, SEAT_SHIFT, TYPE, ZONE } from "./memory.ts";
import { program } from "./program.ts";
import { recordAt } from "./records.ts";

/** A player's seat as a bit. 0 for any other entity. */
export const seatBit = (entity: number): number => (int(entity + FLAGS) >> SEAT_SHIFT) & EVERY_SEAT;

/** From 0; -1 for an entity that is not a player. */
export const seatOf = (entity: number): number => 31 - Math.clz32(seatBit(entity));

export const playerAt = (seat: number): number => recordAt(program.players, seat + 1);

export const seatsInPlay = (): number => (1 << int(PLAYERS)) - 1;

export function seatsIn(mask: number): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < int(PLAYERS); seat++) if (mask & (1 << seat)) seats.push(seat);
  return seats;
}

export function maskOf(seats: readonly number[]): number {
  return seats.reduce((mask, seat) => mask | (1 << seat), 0);
}

/** The next entity round its zone, passing over players who have lost. */
export function nextAround(entity: number): number {
  const zone = int(entity + ZONE);
  if (!int(zone + TYPE)) return 0;
  let next = entity;
  do next = int(next + NEXT) || int(zone + FIRST);
  while (next !== entity && seatBit(next) & int(LOSERS));
  return next;
}

/** Steps through the other players who are still in, in the order of play: 0 before the first and after the last. */
export function nextOpponent(player: number, previous: number): number {
  const last = seatBit(player) ? player : int(program.players + LAST);
  let other = previous || last;
  if (previous === last) return 0;
  do {
    other = int(other + NEXT) || int(program.players + FIRST);
    if (other !== player && !(seatBit(other) & int(LOSERS))) return other;
  } while (other !== last);
  return 0;
}
