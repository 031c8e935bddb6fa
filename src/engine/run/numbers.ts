// Arithmetic that keeps NaN and Infinity out of the state, and the stages that modifiers pass a number through.

import { RuleFault } from "../state/faults.ts";
import { int, isNarrow, LARGEST, M, num, put } from "../state/memory.ts";
import { missing, program } from "../state/program.ts";

/** Rounds down, forgiving the error of binary fractions: 100 times 1.15 is 115. */
export const whole = (value: number): number => Math.floor(value + 1e-9);

export const saturate = (value: number): number => Math.max(-LARGEST, Math.min(LARGEST, value));

function fail(message: string, site: number): never {
  throw new RuleFault("broken", message, program.sites[site]?.at);
}

export function finite(value: number, site: number): number {
  return Math.abs(value) <= LARGEST ? value : fail("this makes a number too large to hold (above 1e300)", site);
}

export function divisor(value: number, site: number): number {
  return value === 0 ? fail("this divides by 0", site) : value;
}

/** Never below 0 for a positive divisor, so that it wraps round. */
export const modulo = (value: number, by: number): number => value - by * Math.floor(value / by);

/** Add, multiply, round, cap: always in this order, whatever order the modifiers came in. */
export function throughStages(base: number, add: number, factor: number, cap: number, decimal: boolean): number {
  const scaled = saturate((base + add) * factor);
  return decimal ? Math.min(cap, scaled) : whole(Math.min(cap, scaled));
}

/** A stat, value or param after the modifiers now in force. */
export function modified(channel: number, subject: number, printed: number, decimal: boolean, signed: boolean): number {
  return (program.code.modified.get(channel) ?? missing(channel))(subject, printed, decimal, signed, true);
}

/** `now` is the count of the tally's scope. A tally from an earlier one starts again. */
export function addToTally(counter: number, tally: number, epoch: number, now: number, amount: number): void {
  const total = (int(counter + epoch) === now ? num(counter + tally) : 0) + amount;
  put(counter + tally, isNarrow(total) ? total : saturate(total));
  M[counter + epoch] = now;
}
