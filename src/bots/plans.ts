// A plan is the options that complete the open choice: one, or for a choice of several, each pick in turn.
import type { Random, Simulation } from "../engine/api.types.ts";

/** `result` is only valid during the call. */
export type PlanVisitor = (plan: readonly number[], result: Simulation) => void;

/** How many plans of several picks are listed before giving up, and then how many are sampled. */
const PLAN_BUDGET = 256;

/** The first of each set of options that differ only in which of two identical entities they name. */
function distinctOptions(state: Simulation): number[] {
  const byKey = new Map<string, number>();
  for (let option = 0; option < state.optionCount; option++) {
    const key = state.optionKey(option);
    if (!byKey.has(key)) byKey.set(key, option);
  }
  return [...byKey.values()];
}

/** Returns false if there are too many to list. */
function listPlans(start: Simulation, visit: PlanVisitor): boolean {
  let budget = PLAN_BUDGET;
  function extend(state: Simulation, picks: readonly number[]): boolean {
    const next = state.clone();
    for (const option of distinctOptions(state)) {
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
  const next = start.clone();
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

/** Visits every different way to complete the open choice, or a sample where there are too many. */
export function visitPlans(start: Simulation, random: Random, visit: PlanVisitor): void {
  if (!listPlans(start, visit)) samplePlans(start, random, visit);
}
