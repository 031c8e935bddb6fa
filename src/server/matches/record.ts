// What is stored of a match beside its moves: who sits where, and whose clock runs. Format 1.
import type { Strength } from "../../bots/strengths.ts";
import type { Action, Outcome } from "../../engine/view.types.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import type { Forfeit, MatchSummary, Phase, SeatView } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";

export const RECORD_FORMAT = 1;

export interface Person {
  readonly holder: "person";
  /** The hash of their token. */
  readonly player: string;
  readonly name: string;
  /** Until the match begins. */
  readonly deck?: Deck | undefined;
  /** How many times in a row their clock has run out. */
  readonly lapses?: number | undefined;
  /** The number of the game's turn in which it last did. A bot plays all their part in that turn. */
  readonly lapsedIn?: number | undefined;
  readonly undos?: number | undefined;
  readonly forfeit?: Forfeit | undefined;
  /** The id of their latest move, by which it is known if it comes again. */
  readonly latest?: string | undefined;
}

export type Seat =
  | Person
  | { readonly holder: "bot"; readonly strength: Strength }
  /** With a `player`, it is kept for them. */
  | { readonly holder: "open"; readonly player?: string; readonly name?: string };

/** A stretch in which one seat must act. It ends when another must, or when the game begins a new turn. */
export interface Turn {
  readonly seat: number;
  readonly number: number;
  readonly deadline?: number | undefined;
  /** The clock has run out, and a bot finishes it. */
  readonly lapsed?: boolean;
}

export interface MatchRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  readonly game: string;
  readonly rules: string;
  readonly params: MatchSummary["params"];
  readonly clock?: number | undefined;
  /** The kind of quick match that it is, if any. */
  readonly quick?: string;
  readonly phase: Phase;
  readonly seats: readonly Seat[];
  readonly moves: number;
  readonly turn?: Turn | undefined;
  readonly outcome?: Outcome | undefined;
  readonly rematch?: MatchSummary["rematch"];
}

export type Move =
  { readonly seat: number; readonly actions: readonly Action[] } | { readonly seat: number; readonly undone: number };

export function readRecord(text: string): MatchRecord {
  const record: MatchRecord = JSON.parse(text);
  if (record.format > RECORD_FORMAT) throw new Refused("busy", "this match needs a newer version of the server");
  return record;
}

/** The seat that a player holds, or that is kept for them. */
export function seatOf({ seats }: MatchRecord, player: string): number | undefined {
  const seat = seats.findIndex((each) => "player" in each && each.player === player);
  return seat < 0 ? undefined : seat;
}

/** The same, unless it is only kept. */
export function heldSeat(record: MatchRecord, player: string): number | undefined {
  const seat = seatOf(record, player);
  return seat !== undefined && record.seats[seat]?.holder === "person" ? seat : undefined;
}

export function withPerson(record: MatchRecord, seat: number, change: Partial<Person>): MatchRecord {
  const person = record.seats[seat];
  return person?.holder === "person" ? { ...record, seats: record.seats.with(seat, { ...person, ...change }) } : record;
}

/** Those in whose list it stands. A quick match is nobody's until it begins, and one who has forfeited is done with it. */
export function playersOf({ seats, quick, phase }: MatchRecord): string[] {
  if (quick !== undefined && phase === "waiting") return [];
  const staying = seats.filter((seat) => phase === "ended" || !("forfeit" in seat && seat.forfeit));
  return staying.flatMap((seat) => ("player" in seat && seat.player) || []);
}

/** The bot that must move now, if any. */
export function botToMove({ turn, seats }: MatchRecord): Strength | undefined {
  const seat = turn && seats[turn.seat];
  if (seat?.holder !== "person") return seat?.holder === "bot" ? seat.strength : undefined;
  return seat.forfeit || turn?.lapsed ? "easy" : undefined;
}

export function wakeTime(record: MatchRecord, now: number): number | undefined {
  return botToMove(record) ? now : record.turn?.deadline;
}

function seatView(seat: Seat): SeatView {
  if (seat.holder === "bot") return seat;
  if (seat.holder === "open") return { holder: "open", kept: seat.player !== undefined, name: seat.name };
  return { holder: "person", name: seat.name, forfeit: seat.forfeit };
}

/** The one filter between a record and a player. */
export function summaryOf(record: MatchRecord, player: string): MatchSummary {
  const { id, game, rules, params, clock, phase, outcome, rematch } = record;
  const [seats, seat, waitingFor] = [record.seats.map(seatView), seatOf(record, player), record.turn?.seat];
  const quick = record.quick !== undefined;
  return { id, game, rules, params, clock, quick, phase, seats, seat, waitingFor, outcome, rematch };
}
