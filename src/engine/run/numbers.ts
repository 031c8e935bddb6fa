// Arithmetic that keeps NaN and Infinity out of the state, and the stages that modifiers pass a number through.
import { RuleFault } from "../state/faults.ts";
import { runTest, selfOf, standingOf, youOf } from "../state/hooks.ts";
import { CONTROLLER, FIRST, int, M, NEXT, num, READING } from "../state/memory.ts";
import { program } from "../state/program.ts";

export const LARGEST = 1e300;

/** Rounds down, forgiving the error of binary fractions: 100 times 1.15 is 115. */
export const whole = (value: number): number => Math.floor(value + 1e-9);

const saturate = (value: number): number => Math.max(-LARGEST, Math.min(LARGEST, value));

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

/** A stat, value or param after the modifiers now in force. Of several that set it, the newest wins. */
export function modified(channel: number, subject: number, printed: number, decimal: boolean, signed: boolean): number {
  let [base, add, factor, cap] = [printed, 0, 1, LARGEST];
  for (let hook = int(channel + FIRST); hook; hook = int(hook + NEXT)) {
    const self = num(hook + READING) ? -1 : selfOf(hook);
    if (self < 0) continue;
    const { index, standing } = standingOf(hook);
    M[hook + READING] = 1;
    const amount = runTest(index, hook, self, youOf(hook, int(subject + CONTROLLER)), subject);
    M[hook + READING] = 0;
    if (Number.isNaN(amount) || standing.rule !== "modifier") continue;
    if (standing.stage === "raise") add += amount;
    else if (standing.stage === "lower") add -= amount;
    else if (standing.stage === "multiply") factor = saturate(factor * amount);
    else if (standing.stage === "cap") cap = Math.min(cap, amount);
    else base = amount;
  }
  const value = throughStages(base, add, factor, cap, decimal);
  return signed ? value : Math.max(0, value);
}

/** `now` is the count of the tally's scope. A tally from an earlier one starts again. */
export function addToTally(counter: number, tally: number, epoch: number, now: number, amount: number): void {
  M[counter + tally] = saturate((num(counter + epoch) === now ? num(counter + tally) : 0) + amount);
  M[counter + epoch] = now;
}
