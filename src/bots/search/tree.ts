// The choices that follow a plan. A node is one thing that a seat may see, so nobody in the tree acts on a hidden card.
import type { Simulation } from "../../engine/api.types.ts";
import { distinctOptions } from "../plans.ts";
import { type Judge, noSums, type Sums } from "./values.ts";

/** A move, and by `sight`, the choices that it has led to. */
export interface Edge {
  readonly sums: Sums;
  nodes: Map<number, Node> | undefined;
}

interface Node {
  visits: number;
  /** Undefined until it has been met often enough to be worth exploring. */
  edges: readonly (Edge & { readonly option: number })[] | undefined;
}

const EXPLORATION = 0.5;
/** Until a choice has been met this many times for each option, the playout makes it. */
const VISITS_AN_OPTION = 2;

/** UCB with a square root in place of the logarithm, which browsers may round differently. */
function select({ visits, edges = [] }: Node, judge: Judge): (Edge & { readonly option: number }) | undefined {
  const curiosity = EXPLORATION * Math.sqrt(Math.sqrt(visits));
  let best = edges[0];
  let bestBound = Number.NEGATIVE_INFINITY;
  for (const edge of edges) {
    if (edge.sums.count === 0) return edge;
    const bound = judge.mean(edge.sums) + curiosity / Math.sqrt(edge.sums.count);
    if (bound > bestBound) [best, bestBound] = [edge, bound];
  }
  return best;
}

/** The move to make after `from`, or undefined where the tree ends. */
export function nextEdge(
  from: Edge,
  world: Simulation,
  judge: Judge,
): (Edge & { readonly option: number }) | undefined {
  const sight = world.sight();
  from.nodes ??= new Map();
  let node = from.nodes.get(sight);
  if (!node) {
    node = { visits: 0, edges: undefined };
    from.nodes.set(sight, node);
  }
  if (++node.visits <= VISITS_AN_OPTION * world.optionCount) return undefined;
  node.edges ??= distinctOptions(world).map((option) => ({ option, sums: noSums(), nodes: undefined }));
  return select(node, judge);
}
