import type { Simulation } from "../engine/api.types.ts";

/** 1 for a win, -1 for a loss, and 0 for a draw or a match that goes on. Breaking the rules counts as a loss. */
export function resultFor({ outcome }: Simulation, seat: number): number {
  if (outcome === undefined) return 0;
  if (outcome.winners.includes(seat)) return 1;
  return outcome.losers.includes(seat) || outcome.winners.length > 0 || outcome.fault !== undefined ? -1 : 0;
}

/** A win or a loss outweighs any score. */
export function worth(state: Simulation, seat: number): number {
  const result = resultFor(state, seat);
  return result === 0 ? state.score(seat) : result * Number.POSITIVE_INFINITY;
}
