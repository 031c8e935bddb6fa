// The choices that follow a plan. A node is one thing that a seat may see, so nobody in the tree acts on a hidden card.
import type { Simulation } from "../../engine/api.types.ts";
import { distinctOptions } from "../plans.ts";
import { type Judge, Sums } from "./values.ts";

/** How many standard deviations of a node's playouts a little-tried move is given the benefit of. */
const EXPLORATION = 1;
/** Keeps a node curious while all its playouts have come to the same. */
const LEAST_VARIANCE = 0.0001;
/** Until a choice has been met this many times for each option, the playout makes it. */
const VISITS_AN_OPTION = 2;

/** A move, and the choices that it has led to. */
export class Edge extends Sums {
  /** By `sight`. */
  private nodes: Map<number, Node> | undefined;

  /** The choice now open, or undefined where the tree ends. */
  nodeAt(world: Simulation, judge: Judge): Node | undefined {
    const sight = world.sight();
    this.nodes ??= new Map();
    const node = this.nodes.get(sight) ?? new Node(judge);
    if (node.met === 0) this.nodes.set(sight, node);
    return ++node.met > VISITS_AN_OPTION * world.optionCount ? node : undefined;
  }
}

/** A choice, which its seat makes for its own good. */
export class Node {
  met = 0;
  private readonly judge: Judge;
  private options: readonly number[] = [];
  private edges: readonly Edge[] = [];
  private taken: Edge | undefined;
  private count = 0;
  private total = 0;
  private squares = 0;

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** Makes the most promising move. */
  advance(world: Simulation): Edge | undefined {
    if (this.count === 0) {
      this.options = distinctOptions(world);
      this.edges = this.options.map(() => new Edge());
    }
    const index = this.count < this.edges.length ? this.count : this.mostPromising();
    world.choose(Math.min(this.options[index] ?? 0, world.optionCount - 1));
    this.taken = this.edges[index];
    return this.taken;
  }

  /** UCB, with a root in place of the logarithm, which browsers may round differently. */
  private mostPromising(): number {
    const { count, judge } = this;
    const variance = Math.max(LEAST_VARIANCE, (this.squares - (this.total * this.total) / count) / count);
    const curiosity = EXPLORATION * EXPLORATION * variance * Math.sqrt(count);
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    this.edges.forEach((edge, index) => {
      const bound = judge.mean(edge) + Math.sqrt(curiosity / edge.count);
      if (bound <= bestBound) return;
      best = index;
      bestBound = bound;
    });
    return best;
  }

  /** Learns from the playout that has just ended. */
  credit(): void {
    const { latest } = this.judge;
    if (this.taken) this.judge.credit(this.taken);
    this.count++;
    this.total += latest;
    this.squares += latest * latest;
  }
}
