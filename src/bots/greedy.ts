import type { Random, Simulation } from "../engine/api.types.ts";
import type { Bot, BotRandom } from "./bot.types.ts";
import { visitPlans } from "./plans.ts";

/** A win or a loss outweighs any score. */
function worth(state: Simulation, seat: number): number {
  const { outcome } = state;
  if (outcome === undefined) return state.score(seat);
  if (outcome.winners.includes(seat)) return Number.POSITIVE_INFINITY;
  const lost = outcome.losers.includes(seat) || outcome.winners.length > 0 || outcome.fault !== undefined;
  return lost ? Number.NEGATIVE_INFINITY : state.score(seat);
}

function bestPlan(world: Simulation, random: Random): number[] {
  const { seat } = world;
  let best: readonly number[] = [];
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
  return [...best];
}

/** Looks one whole choice ahead, in one sample of what its seat cannot see, and takes the best score. */
export function createGreedyBot(random: BotRandom): Bot {
  let plan: number[] = [];
  return {
    choose(position) {
      const planned = plan.shift();
      if (position.optionCount === 1) return 0;
      const world = position.sample(position.seat, random);
      if (planned !== undefined && world.midChoice && planned < world.optionCount) return planned;
      plan = bestPlan(world, random);
      return plan.shift() ?? 0;
    },
    reseed(seed) {
      plan = [];
      random.reseed(seed);
    },
  };
}
