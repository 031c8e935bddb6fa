// How seats are taken and left before a match begins.
import { randomInt } from "node:crypto";
import type { Strength } from "../../bots/strengths.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { settleDecks } from "../../lang/decks/legal-decks.ts";
import { settleParams } from "../../lang/params.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { Refused } from "../../online/refused.ts";
import { type MatchRecord, type Person, type Seat, seatOf } from "./record.ts";

const OPEN: Seat = { holder: "open" };

export function checkDeck(rules: Rules, { params }: MatchRecord, deck: Deck | undefined): void {
  if (deck === undefined) return;
  const legal = settleDecks(rules, settleParams(rules, params).params)?.legal;
  if (legal === undefined) throw new Refused("badDeck", "in this game players bring no deck");
  const errors = legal.check(deck).filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Refused("badDeck", errors.map(({ message }) => message).join("\n"));
}

export function checkBots({ about }: Rules): void {
  if (about.table.manual) throw new Refused("illegal", "this game is moved by hand, so it has no bots and no clock");
}

function checkWaiting({ phase }: MatchRecord): void {
  if (phase !== "waiting") throw new Refused("illegal", "the match has begun");
}

/** Nobody is matched with a player who has gone away while waiting. */
export function withoutAbsent(record: MatchRecord, isPresent: (player: string) => boolean): MatchRecord {
  if (record.quick === undefined || record.phase !== "waiting") return record;
  const seats = record.seats.map((seat) => (seat.holder === "person" && !isPresent(seat.player) ? OPEN : seat));
  return { ...record, seats };
}

export function sit(record: MatchRecord, person: Person): MatchRecord {
  const free = record.seats.flatMap((seat, index) => (seat.holder === "open" && !seat.player ? index : []));
  // The first seat often has an edge, which strangers draw for.
  const drawn = record.quick !== undefined && free.length > 0 ? randomInt(free.length) : 0;
  const seat = seatOf(record, person.player) ?? free[drawn];
  if (seat === undefined) throw new Refused("full", "every seat is taken");
  return { ...record, seats: record.seats.with(seat, person) };
}

export function stand(record: MatchRecord, player: string): MatchRecord {
  checkWaiting(record);
  const own = seatOf(record, player);
  if (own === undefined) return record;
  const seat = record.seats[own];
  // Whoever declines a rematch leaves their name on the seat, so that the others know.
  const left: Seat = seat?.holder === "open" ? { holder: "open", name: seat.name } : OPEN;
  return { ...record, seats: record.seats.with(own, left) };
}

export function seatBot(record: MatchRecord, player: string, seat: number, strength: Strength): MatchRecord {
  checkWaiting(record);
  const taken = record.seats[seat]?.holder;
  if (taken === undefined || taken === "person" || seat === seatOf(record, player))
    throw new Refused("full", `seat ${seat} is not open`);
  // Others who wait for a quick match have asked for people.
  if (record.quick !== undefined && record.seats.filter(({ holder }) => holder === "person").length > 1)
    throw new Refused("illegal", "a quick match takes bots only while one player waits");
  const bot: Seat = { holder: "bot", strength };
  const seats = record.seats.map((each, index) =>
    index === seat || (record.quick !== undefined && each.holder === "open") ? bot : each,
  );
  return { ...record, seats };
}

export function isReady({ phase, seats }: MatchRecord): boolean {
  return phase === "waiting" && seats.every(({ holder }) => holder !== "open");
}

/** The same players, each one seat earlier, so that another goes first. */
export function rematchSeats({ seats }: MatchRecord): Seat[] {
  return [...seats.slice(1), ...seats.slice(0, 1)].map(
    (seat): Seat => (seat.holder === "person" ? { holder: "open", player: seat.player, name: seat.name } : seat),
  );
}
