import type { CompiledGame } from "../../engine/api.types.ts";
import { faultIn } from "../faults.ts";
import { Runner, seedOfRun } from "../runner.ts";

/** Fixed, so that a check gives one answer for one game. */
export const CHECK_SEED = "check";

/** A rule that never ends takes long to stop, and more matches that meet it show nothing new. */
const MOST_FAULTY_RUNS = 10;

/** As many matches as it takes one bot to play a number of turns. */
export class Trial {
  readonly runner: Runner;
  runs = 0;
  turns = 0;
  private readonly wantedTurns: number;

  constructor(game: CompiledGame, bot: string, wantedTurns: number) {
    this.runner = new Runner(game, { seed: CHECK_SEED, bots: [bot] });
    this.wantedTurns = wantedTurns;
  }

  /** Begins each match in turn and yields its seed. The caller plays it. */
  *matches(): Generator<string> {
    const { simulation } = this.runner;
    for (let faulty = 0; this.turns < this.wantedTurns && faulty < MOST_FAULTY_RUNS; this.runs++) {
      this.runner.begin(this.runs);
      yield seedOfRun(CHECK_SEED, this.runs);
      // In a game that has no turns, a match counts as one.
      this.turns += Math.max(1, simulation.turns);
      if (faultIn(simulation) !== undefined) faulty++;
    }
  }
}
