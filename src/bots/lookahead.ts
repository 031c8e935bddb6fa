// Plans a turn: it tries runs of moves in one sample, and judges each by the score after passing.
import type { Random, Simulation } from "../engine/api.types.ts";
import type { Bot, BotRandom } from "./bot.types.ts";
import { bestPlan } from "./greedy.ts";
import { worth } from "./outcomes.ts";
import { createPlanningBot } from "./planning.ts";
import { findPass, follow, type Plan, visitPlans } from "./plans.ts";

/** How many runs of moves are taken further at each step, and the most moves in one. */
const WIDTH = 3;
const DEPTH = 8;
/** The most choices that one move may bring on before it is judged where it stands. */
const MOST_FOLLOW_UPS = 8;

interface Line {
  readonly state: Simulation;
  readonly first: Plan;
  readonly worth: number;
  /** The score before passing, which tells apart lines of equal worth. */
  readonly standing: number;
}

class Lookahead {
  private readonly script: number;
  private readonly random: Random;
  private readonly spares: Simulation[] = [];
  private seat = 0;
  private best: Pick<Line, "first" | "worth"> | undefined;

  constructor(script: number, random: Random) {
    this.script = script;
    this.random = random;
  }

  plan(world: Simulation): Plan {
    if (!world.withinHorizon) return this.planOneMove(world);
    this.seat = world.seat;
    this.best = undefined;
    world.haltAtHorizon();
    let lines: Line[] = [];
    this.extend(world, undefined, lines);
    for (let depth = 1; lines.length > 0; depth++) {
      const longer: Line[] = [];
      for (const { state, first } of lines) {
        if (depth < DEPTH) this.extend(state, first, longer);
        this.spares.push(state);
      }
      lines = longer;
    }
    return this.bestFirst();
  }

  private bestFirst(): Plan {
    return this.best?.first ?? [];
  }

  /** Outside the horizon scope, a move is judged with the picks that it leads to, unless they enter that scope. */
  private planOneMove(world: Simulation): Plan {
    const { seat, horizons } = world;
    const passing = findPass(world);
    this.best = undefined;
    visitPlans(world, this.random, (first, result) => {
      let found = worth(result, seat);
      const leadsOn = first[0] !== passing && result.seat === seat && result.horizons === horizons;
      if (leadsOn && result.offerAt(0).type === "pick") {
        follow(result, this.answer(result));
        if (result.horizons === horizons) found = worth(result, seat);
      }
      this.consider(first, found);
    });
    return this.bestFirst();
  }

  private answer(state: Simulation): Plan {
    const advised = state.advise(this.script, this.random);
    return advised >= 0 ? [advised] : bestPlan(state, this.random);
  }

  /** Of equal lines it keeps the first, which is the shortest. */
  private consider(first: Plan, found: number): void {
    if (!this.best || found > this.best.worth) this.best = { first, worth: found };
  }

  /** Tries each next move, and keeps in `kept` the best lines that could go on. */
  private extend(from: Simulation, opening: Plan | undefined, kept: Line[]): void {
    const { seat } = this;
    const passing = findPass(from);
    const visit = (plan: Plan, result: Simulation): void => {
      const first = opening ?? plan;
      const passed = plan[0] === passing;
      for (let left = MOST_FOLLOW_UPS; !passed && left > 0 && result.seat === seat && findPass(result) < 0; left--)
        follow(result, this.answer(result));
      const pass = passed || result.seat !== seat ? -1 : findPass(result);
      const standing = worth(result, seat);
      if (pass < 0) {
        this.consider(first, standing);
        return;
      }
      const state = result.optionCount > 1 ? this.keep(result) : undefined;
      result.choose(pass);
      const found = worth(result, seat);
      this.consider(first, found);
      if (state) this.rank(kept, { state, first, worth: found, standing });
    };
    // A line that goes on has already been judged by passing.
    visitPlans(from, this.random, visit, opening ? passing : -1);
  }

  private keep(state: Simulation): Simulation {
    const spare = this.spares.pop();
    if (spare) state.copyTo(spare);
    return spare ?? state.clone();
  }

  /** The same moves in another order come to the same two scores, and count once. */
  private rank(kept: Line[], line: Line): void {
    const repeats = kept.some((other) => other.worth === line.worth && other.standing === line.standing);
    if (!repeats) kept.push(line);
    kept.sort((a, b) => b.worth + b.standing - a.worth - a.standing || 0);
    const dropped = repeats ? line : kept.length > WIDTH ? kept.pop() : undefined;
    if (dropped) this.spares.push(dropped.state);
  }
}

/** `script` answers the choices that come up within a move, where it has a line for them. */
export function createLookaheadBot(random: BotRandom, script: number): Bot {
  const lookahead = new Lookahead(script, random);
  return createPlanningBot(random, (world) => lookahead.plan(world));
}
