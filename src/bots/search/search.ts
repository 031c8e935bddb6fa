// Plays each plan out in the same samples, and drops the worse half of them until one is left.
import type { Random, Simulation } from "../../engine/api.types.ts";
import { missing } from "../../engine/state/program.ts";
import { worth } from "../outcomes.ts";
import { follow, type Plan, visitPlans } from "../plans.ts";
import type { Policy } from "./policies.ts";
import { Edge, type Node } from "./tree.ts";
import { Judge } from "./values.ts";

interface Candidate {
  readonly plan: Plan;
  readonly edge: Edge;
  /** What it came to in each sample. */
  readonly values: number[];
}

/** The most plans that are played out, and the fewest iterations for each. The rest are dropped on their first score. */
const MOST_PLANS = 64;
const ITERATIONS_A_PLAN = 12;
/** A choice outside the horizon scope is judged by this many of them. */
const HORIZONS_AHEAD = 3;
/** A playout that tries more moves than this counts as more than one iteration. */
const MOVES_AN_ITERATION = 100;
/** A playout is judged where it stands once it has tried this many moves. */
const MOST_MOVES = 1000;

const usualHorizon = ({ horizons, withinHorizon }: Simulation): number =>
  horizons + (withinHorizon ? 0 : HORIZONS_AHEAD);

/** Plans are compared sample by sample this often in a search, and one that is this far behind is dropped. */
const REVIEWS = 25;
const LEAST_SAMPLES = 20;
const STANDARD_ERRORS = 2.5;
/** Over the root of the iterations: a gain too small to keep searching for. */
const INDIFFERENCE = 0.1;

/** Whether a plan is all but sure to be no more than `margin` better than the leader. */
function isBeaten({ values }: Candidate, leader: Candidate, margin: number): boolean {
  let total = 0;
  let squares = 0;
  for (const [index, value] of values.entries()) {
    const lead = value - (leader.values[index] ?? 0);
    total += lead;
    squares += lead * lead;
  }
  const count = values.length;
  const error = Math.sqrt(Math.max(0, squares - (total * total) / count)) / count;
  return total / count + STANDARD_ERRORS * error < margin;
}

/** The best-looking plans, the best first. */
function shortlist(root: Simulation, most: number, random: Random): Candidate[] {
  const { seat } = root;
  const found = new Map<string, { plan: Plan; worth: number; lot: number }>();
  visitPlans(root, random, (plan, result) => {
    found.set(plan.join(), { plan, worth: worth(result, seat), lot: random.below(1 << 20) });
  });
  return [...found.values()]
    .sort((a, b) => (a.worth === b.worth ? a.lot - b.lot : b.worth - a.worth))
    .slice(0, most)
    .map(({ plan }) => ({ plan, edge: new Edge(), values: [] }));
}

/** One decision's search. `root` is already a sample, and is only read. */
export class Search {
  /** The work done so far. */
  playouts = 0;
  moves = 0;
  private readonly root: Simulation;
  private readonly policy: Policy;
  private readonly random: Random;
  private readonly judges: readonly Judge[];
  /** A playout halts at the end of the horizon scope with this number. */
  private readonly lastHorizon: number;
  private readonly path: Node[] = [];

  constructor(root: Simulation, policy: Policy, random: Random, lastHorizon: number = usualHorizon(root)) {
    this.root = root;
    this.policy = policy;
    this.random = random;
    this.judges = Array.from({ length: root.players }, (_, seat) => new Judge(seat));
    this.lastHorizon = lastHorizon;
  }

  bestPlan(iterations: number): Plan {
    const { root, random } = this;
    const most = Math.min(MOST_PLANS, Math.max(2, Math.floor(iterations / ITERATIONS_A_PLAN)));
    let candidates = shortlist(root, most, random);
    const judge = this.judgeOf(root.seat);
    const sample = root.sampler(root.seat);
    const [dealt, world] = [root.clone(), root.clone()];
    const between = Math.max(LEAST_SAMPLES, Math.ceil(iterations / REVIEWS));
    const margin = INDIFFERENCE / Math.sqrt(iterations);
    const share = (): number => (iterations - spent) / (32 - Math.clz32(candidates.length - 1));
    let spent = 0;
    for (let samples = 1, until = share(); candidates.length > 1; samples++) {
      sample(world, random);
      world.copyTo(dealt);
      for (const candidate of candidates) {
        if (candidate !== candidates[0]) world.copyFrom(dealt);
        spent += Math.max(1, this.playOut(world, candidate, judge) / MOVES_AN_ITERATION);
      }
      const halves = spent + candidates.length > until;
      if (!halves && samples % between !== 0) continue;
      const [leader, ...rest] = candidates.sort((a, b) => judge.mean(b.edge) - judge.mean(a.edge));
      if (halves) candidates = candidates.slice(0, Math.ceil(candidates.length / 2));
      else if (leader) candidates = [leader, ...rest.filter((other) => !isBeaten(other, leader, margin))];
      if (candidates.length <= rest.length) until = spent + share();
    }
    return candidates[0]?.plan ?? [];
  }

  private judgeOf(seat: number): Judge {
    return this.judges[seat] ?? missing(seat);
  }

  /** Returns how many moves it tried. */
  private playOut(world: Simulation, candidate: Candidate, judge: Judge): number {
    const { path, policy } = this;
    path.length = 0;
    this.haltIfDue(world);
    follow(world, candidate.plan);
    let edge: Edge | undefined = candidate.edge;
    let moves = 1;
    while (world.seat >= 0 && moves < MOST_MOVES) {
      this.haltIfDue(world);
      if (edge && world.optionCount > 1) {
        edge = this.descend(world, edge);
        if (edge) moves++;
      } else moves += policy(world);
    }
    for (const each of this.judges) each.observe(world);
    judge.credit(candidate.edge);
    candidate.values.push(judge.latest);
    for (const node of path) node.credit();
    this.playouts++;
    this.moves += moves;
    return moves;
  }

  private haltIfDue(world: Simulation): void {
    if (world.horizons >= this.lastHorizon) world.haltAtHorizon();
  }

  private descend(world: Simulation, from: Edge): Edge | undefined {
    const node = from.nodeAt(world, this.judgeOf(world.seat));
    if (node) this.path.push(node);
    return node?.advance(world);
  }
}
