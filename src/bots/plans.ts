import type { Random, Simulation } from "../engine/api.types.ts";

/** The options that complete the open choice: one, or for a choice of several, each pick in turn. */
export type Plan = readonly number[];

/** `result` is only valid during the call. */
type PlanVisitor = (plan: Plan, result: Simulation) => void;

/** How many plans of several picks are listed before giving up, and then how many are sampled. */
const PLAN_BUDGET = 256;

const scratches = new WeakMap<Simulation, Simulation>();

/** A simulation to try moves in. A bot keeps its sample from choice to choice, so this is seldom new. */
function scratchFor(state: Simulation): Simulation {
  const scratch = scratches.get(state) ?? state.clone();
  scratches.set(state, scratch);
  return scratch;
}

/** An option that passes, or -1. Such actions are usually offered last. */
export function findPass(world: Simulation): number {
  let option = world.optionCount - 1;
  while (option >= 0 && !world.passes(option)) option--;
  return option;
}

/** From an option on, the first of each set that differ only in which of two identical entities they name. */
export function distinctOptions(state: Simulation, from = 0): number[] {
  const byKey = new Map<number, number>();
  for (let option = from; option < state.optionCount; option++) {
    const key = state.optionKey(option);
    if (!byKey.has(key)) byKey.set(key, option);
  }
  return [...byKey.values()];
}

/** Lists each set of picks once, or with `everyOrder` in each of its orders. Returns false if there are too many. */
function listPlans(start: Simulation, everyOrder: boolean, visit: PlanVisitor, except: number): boolean {
  let budget = PLAN_BUDGET;
  function extend(state: Simulation, picks: Plan): boolean {
    // A pick leaves the list, so the options after it move down to its number.
    const options = distinctOptions(state, everyOrder ? 0 : picks.at(-1));
    const next = scratchFor(state);
    for (const option of options) {
      if (option === except) continue;
      next.copyFrom(state);
      next.choose(option);
      const plan = [...picks, option];
      if (next.midChoice) {
        if (!extend(next, plan)) return false;
      } else {
        visit(plan, next);
        if (picks.length > 0 && --budget < 0) return false;
      }
    }
    return true;
  }
  return extend(start, []);
}

/** Every first pick gets an equal share of the samples. */
function samplePlans(start: Simulation, random: Random, visit: PlanVisitor): void {
  const firsts = distinctOptions(start);
  const next = scratchFor(start);
  for (let tried = 0; tried < PLAN_BUDGET; tried += firsts.length) {
    for (const first of firsts) {
      next.copyFrom(start);
      next.choose(first);
      const plan = [first];
      while (next.midChoice) {
        const option = random.below(next.optionCount);
        plan.push(option);
        next.choose(option);
      }
      visit(plan, next);
    }
  }
}

/**
 * Visits every different way to complete the open choice. Where there are too many it tries each set of picks in one
 * order, and where those are too many, a sample. A plan may be visited more than once. `except` is an action to leave out.
 */
export function visitPlans(start: Simulation, random: Random, visit: PlanVisitor, except: number = -1): void {
  if (!listPlans(start, true, visit, except) && !listPlans(start, false, visit, except))
    samplePlans(start, random, visit);
}

/** Takes a plan in another sample than it was made in, where a hidden rule may have changed the options. */
export function follow(world: Simulation, plan: Plan): void {
  for (const option of plan) if (world.seat >= 0) world.choose(Math.min(option, world.optionCount - 1));
}
