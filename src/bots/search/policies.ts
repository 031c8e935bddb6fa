// How the seats play in a playout.
import type { Random, Simulation } from "../../engine/api.types.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { worth } from "../outcomes.ts";
import { findPass } from "../plans.ts";

/** Makes at least one pick in a match that waits for one. Returns how many moves it tried. */
export type Policy = (world: Simulation) => number;

/** How many different options a greedy playout tries at a choice, and among how many it looks for them. */
const MOST_TRIED = 4;
const MOST_LOOKED_AT = 12;
/** One time in this many, a playout may pass freely, so that an action that costs nothing cannot hold it for ever. */
const PATIENCE = 32;

/** Random, but it seldom passes unless it must. */
function eagerPolicy(random: Random): Policy {
  return (world) => {
    const count = world.optionCount;
    let option = random.below(count);
    for (let tries = 1; count > 1 && tries < PATIENCE && world.passes(option); tries++) {
      if (random.below(PATIENCE) === 0) break;
      option = random.below(count);
    }
    world.choose(option);
    return 1;
  };
}

/**
 * Takes the best of a few random options. It weighs passing only if none of them raises the score. With `wary`, an
 * option is also judged by what passing straight after it would bring, which shows the worth of a defence.
 */
function greedyPolicy(start: Simulation, random: Random, wary: boolean): Policy {
  const before = start.clone();
  let [best, latest] = [start.clone(), start.clone()];
  const options: number[] = [];
  const keys: number[] = [];

  /** Fills `options` with different ones that do not pass. */
  function gather(world: Simulation): void {
    const count = world.optionCount;
    const first = random.below(count);
    options.length = 0;
    keys.length = 0;
    for (let index = 0; index < Math.min(count, MOST_LOOKED_AT) && options.length < MOST_TRIED; index++) {
      const option = count > MOST_TRIED * 2 ? random.below(count) : (first + index) % count;
      if (world.passes(option)) continue;
      const key = world.optionKey(option);
      if (keys.includes(key)) continue;
      keys.push(key);
      options.push(option);
    }
  }

  function attempt(world: Simulation, option: number, seat: number): number {
    world.choose(option);
    while (world.midChoice) world.choose(random.below(world.optionCount));
    return worth(world, seat);
  }

  return (world) => {
    const { seat } = world;
    if (world.optionCount > 1) gather(world);
    const pass = world.optionCount > 1 ? findPass(world) : 0;
    if (world.optionCount === 1 || options.length === 0) {
      world.choose(Math.max(0, pass));
      return 1;
    }
    const standing = pass < 0 ? 0 : world.score(seat);
    const looksOn = wary && pass >= 0 && options.length > 1;
    world.copyTo(before);
    let bestWorth = Number.NaN;
    let gains = false;
    let bestIsAtHand = false;
    let tried = 0;
    for (const option of options) {
      if (bestIsAtHand) world.copyTo(best);
      if (tried++ > 0) world.copyFrom(before);
      let found = attempt(world, option, seat);
      gains ||= found > standing;
      const then = looksOn && option !== pass && world.seat === seat ? findPass(world) : -1;
      if (then >= 0) world.copyTo(latest);
      if (looksOn) found += then >= 0 ? attempt(world, then, seat) : found;
      const isBest = !(found <= bestWorth);
      if (isBest) bestWorth = found;
      if (isBest && then >= 0) [best, latest] = [latest, best];
      bestIsAtHand = isBest && then < 0;
      if (tried === options.length && option !== pass && pass >= 0 && !gains) options.push(pass);
    }
    if (!bestIsAtHand) world.copyFrom(best);
    return tried;
  };
}

/** The game's `playout` script; or else greedy, if it has a score; or else eager. */
export function policyFor(rules: Rules, start: Simulation, random: Random): Policy {
  const index = rules.bots.findIndex(({ id }) => id === "playout");
  const greedy = rules.score && rules.bots[index]?.otherwise !== "random";
  // A playout that ends with the turn would learn nothing from passing.
  const otherwise = greedy ? greedyPolicy(start, random, rules.horizon !== "turn") : eagerPolicy(random);
  if (index < 0) return otherwise;
  return (world) => {
    const advised = world.optionCount > 1 ? world.advise(index, random) : 0;
    if (advised < 0) return otherwise(world);
    world.choose(advised);
    return 1;
  };
}
