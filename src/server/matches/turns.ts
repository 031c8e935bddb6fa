// What moves, clocks and forfeits do to the record of a match under way.
import type { LiveMatch } from "../../engine/api.types.ts";
import type { Outcome } from "../../engine/view.types.ts";
import type { Forfeit } from "../../online/answers.types.ts";
import { type MatchRecord, withPerson } from "./record.ts";

const LAPSES_TO_FORFEIT = 3;

function forfeited({ seats }: MatchRecord): number[] {
  return seats.flatMap((seat, index) => (seat.holder === "person" && seat.forfeit ? index : []));
}

/** Whatever its bot went on to do, a seat that has forfeited has lost. If only such seats won, the others draw. */
export function ended(record: MatchRecord, outcome: Outcome): MatchRecord {
  const gone = forfeited(record);
  const winners = outcome.winners.filter((seat) => !gone.includes(seat));
  const beaten = winners.length === 0 && outcome.winners.length > 0 ? [] : outcome.losers;
  const losers = [...new Set([...beaten, ...gone])].sort((a, b) => a - b);
  return { ...record, phase: "ended", turn: undefined, outcome: { ...outcome, winners, losers } };
}

/** Brings a record up to its match. */
export function following(record: MatchRecord, match: LiveMatch, now: number): MatchRecord {
  const { waitingFor: seat, outcome } = match;
  if (seat === undefined) return ended(record, outcome ?? { winners: [], losers: [] });
  const number = match.simulation.turns;
  if (record.turn?.seat === seat && record.turn.number === number) return record;
  const person = record.seats[seat];
  if (person?.holder !== "person" || person.forfeit || record.clock === undefined)
    return { ...record, turn: { seat, number } };
  // In a game with no turns the number is always 0.
  const lapsed = number > 0 && person.lapsedIn === number;
  return { ...record, turn: { seat, number, lapsed, deadline: now + record.clock * 1000 } };
}

/** A bot plays on in the seat, unless only one seat or no person is left, or the game has no bots. */
export function forfeit(record: MatchRecord, seat: number, how: Forfeit, hasBots: boolean): MatchRecord {
  const next = withPerson(record, seat, { forfeit: how });
  const losers = forfeited(next);
  const winners = [...next.seats.keys()].filter((each) => !losers.includes(each));
  const goesOn = hasBots && winners.length > 1 && winners.some((each) => next.seats[each]?.holder === "person");
  return goesOn ? next : ended(next, { winners, losers });
}

/** The clock has run out. */
export function lapse(record: MatchRecord): MatchRecord {
  const { turn } = record;
  const person = turn && record.seats[turn.seat];
  if (turn === undefined || person?.holder !== "person") return record;
  const lapses = (person.lapses ?? 0) + 1;
  const next = withPerson({ ...record, turn: { ...turn, lapsed: true } }, turn.seat, { lapses, lapsedIn: turn.number });
  return lapses < LAPSES_TO_FORFEIT ? next : forfeit(next, turn.seat, "timedOut", true);
}
