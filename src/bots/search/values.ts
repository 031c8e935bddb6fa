// What playouts came to, on one scale whatever the size of the game's scores.
import type { Simulation } from "../../engine/api.types.ts";
import { resultFor } from "../outcomes.ts";

/** The best score seen is worth this much more than the worst, where a win is worth 1 and a loss -1. */
const SCORE_SPAN = 0.9;

/** Sums over some playouts, for one seat. Scores are kept as they are, because their scale is learned as a search goes. */
export interface Sums {
  count: number;
  results: number;
  scores: number;
}

export const noSums = (): Sums => ({ count: 0, results: 0, scores: 0 });

/** Judges playouts for one seat. */
export class Judge {
  private readonly seat: number;
  private result = 0;
  private score = 0;
  /** Scores are counted from the first, so that small differences between large ones are not rounded away. */
  private origin = Number.NaN;
  private lowest = 0;
  private highest = 0;

  constructor(seat: number) {
    this.seat = seat;
  }

  /** Takes in the end of a playout. */
  observe(end: Simulation): void {
    const score = end.score(this.seat);
    if (Number.isNaN(this.origin)) this.origin = score;
    this.result = resultFor(end, this.seat);
    this.score = score - this.origin;
    this.lowest = Math.min(this.lowest, this.score);
    this.highest = Math.max(this.highest, this.score);
  }

  /** Adds the latest playout. */
  credit(sums: Sums): void {
    sums.count++;
    sums.results += this.result;
    sums.scores += this.score;
  }

  mean({ count, results, scores }: Sums): number {
    const range = this.highest - this.lowest;
    return (results + (range > 0 ? (scores / range) * SCORE_SPAN : 0)) / count;
  }
}
