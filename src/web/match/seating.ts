import { STRENGTHS, type Strength } from "../../bots/strengths.ts";
import type { Rules } from "../../lang/rules/rules.ts";

export const OCCUPANTS = ["person", ...STRENGTHS] as const;
export type Occupant = (typeof OCCUPANTS)[number];

/** By seat: a person at this screen, or a bot's strength. It always has a person. */
export type Seating = readonly Occupant[];

export function peopleOf(seating: Seating): number[] {
  return seating.flatMap((occupant, seat) => (occupant === "person" ? [seat] : []));
}

function strengthOf(seating: Seating): Strength {
  return seating.findLast((occupant) => occupant !== "person") ?? "normal";
}

/** With this many seats. New ones go to bots. */
export function resized(seating: Seating, players: number): Seating {
  const seats = Array.from({ length: players }, (_, seat) => seating[seat] ?? strengthOf(seating));
  return seats.includes("person") ? seats : seats.with(0, "person");
}

/** The only person, when a bot takes their seat, moves to the next. */
export function reseated(seating: Seating, seat: number, occupant: Occupant): Seating {
  const seats = seating.with(seat, occupant);
  return seats.includes("person") ? seats : seats.with((seat + 1) % seats.length, "person");
}

/**
 * For a save that does not say who sat where. Several people stay as they usually sit. Someone who plays alone takes
 * the seat that must act, because that is when saves are exported.
 */
export function guessSeating(usual: Seating, players: number, waitingFor = 0): Seating {
  if (usual.length === players && peopleOf(usual).length > 1) return usual;
  return Array.from({ length: players }, (_, seat) => (seat === waitingFor ? "person" : strengthOf(usual)));
}

/** Whether one seat can see something that another cannot. */
export function hasSecrets({ zones }: Rules): boolean {
  return zones.some(({ seen, contents }) => seen === "controller" || contents === "controller");
}

/** Each number of seats that a match may have. */
export function seatCounts({ min, max }: Rules["about"]["players"]): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
