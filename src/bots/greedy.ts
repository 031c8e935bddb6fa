import type { Random, Simulation } from "../engine/api.types.ts";
import type { Bot, BotRandom } from "./bot.types.ts";
import { worth } from "./outcomes.ts";
import { createPlanningBot } from "./planning.ts";
import { type Plan, visitPlans } from "./plans.ts";

export function bestPlan(world: Simulation, random: Random): Plan {
  const { seat } = world;
  let best: Plan = [];
  let bestWorth = Number.NEGATIVE_INFINITY;
  let ties = 0;
  visitPlans(world, random, (plan, result) => {
    const planWorth = worth(result, seat);
    if (planWorth < bestWorth) return;
    ties = planWorth > bestWorth ? 1 : ties + 1;
    bestWorth = planWorth;
    // Keeping the nth equal plan one time in n leaves each of them equally likely.
    if (ties === 1 || random.below(ties) === 0) best = plan;
  });
  return best;
}

/** Looks one whole choice ahead, in one sample of what its seat cannot see, and takes the best score. */
export function createGreedyBot(random: BotRandom): Bot {
  return createPlanningBot(random, (world) => bestPlan(world, random));
}
