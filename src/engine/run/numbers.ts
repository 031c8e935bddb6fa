// Arithmetic that keeps NaN and Infinity out of the state, and the stages that modifiers pass a number through.

import { RuleFault } from "../state/faults.ts";
import { runTest, selfOf, standingOf, youOf } from "../state/hooks.ts";
import { BONUS, CONTROLLER, FIRST, HOST, int, M, NEXT, num, ORIGIN, READING } from "../state/memory.ts";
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
export function modified(
  channel: number,
  subject: number,
  printed: number,
  decimal: boolean,
  signed: boolean,
  swaps: boolean = true,
): number {
  let base = printed;
  let add = 0;
  let factor = 1;
  let cap = LARGEST;
  let partner: string | undefined;
  for (let hook = int(channel + FIRST); hook; hook = int(hook + NEXT)) {
    // A bonus is only ever about its own host.
    if (int(hook + ORIGIN) === BONUS && int(hook + HOST) !== subject) continue;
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
    else if (standing.stage === "set") base = amount;
    else partner = partner === standing.partner ? undefined : standing.partner;
  }
  const value =
    swaps && partner ? swappedFor(partner, subject, decimal) : throughStages(base, add, factor, cap, decimal);
  return signed ? value : Math.max(0, value);
}

/** A swap comes last: each stat reads as the other does after all its other stages. */
function swappedFor(partner: string, subject: number, decimal: boolean): number {
  const { stat, channel, offset } = program.stats.get(partner);
  const value = modified(channel, subject, num(subject + offset), stat.decimal, stat.signed, false);
  return decimal ? value : whole(value);
}

/** `now` is the count of the tally's scope. A tally from an earlier one starts again. */
export function addToTally(counter: number, tally: number, epoch: number, now: number, amount: number): void {
  M[counter + tally] = saturate((num(counter + epoch) === now ? num(counter + tally) : 0) + amount);
  M[counter + epoch] = now;
}
