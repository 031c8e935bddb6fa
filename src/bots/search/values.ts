// What playouts came to, on one scale from 0 to 1 whatever the size of the game's scores.
import type { Simulation } from "../../engine/api.types.ts";
import { resultFor } from "../outcomes.ts";

/** Between two wins, or two losses, the score counts for this much at most. */
const TIE_BREAK = 0.05;
/** The worst and the best score of a match that goes on lie this far from a loss and from a win. */
const MARGIN = 0.25;

/** Sums over some playouts. Scores are kept as they are, because their scale is learned as a search goes. */
export class Sums {
  count = 0;
  /** For losses, for the rest, and for wins: how many, and their scores. */
  readonly counts: number[] = [0, 0, 0];
  readonly scores: number[] = [0, 0, 0];
}

/** The stretch of the scale for one result, over which the scores seen with that result are spread. */
class Band {
  private readonly index: number;
  private readonly middle: number;
  private readonly width: number;
  private lowest = Number.POSITIVE_INFINITY;
  private highest = Number.NEGATIVE_INFINITY;

  constructor(index: number, from: number, to: number) {
    this.index = index;
    this.middle = (from + to) / 2;
    this.width = to - from;
  }

  widen(score: number): void {
    this.lowest = Math.min(this.lowest, score);
    this.highest = Math.max(this.highest, score);
  }

  add(sums: Sums, score: number): void {
    sums.count++;
    sums.counts[this.index] = (sums.counts[this.index] ?? 0) + 1;
    sums.scores[this.index] = (sums.scores[this.index] ?? 0) + score;
  }

  /** What this many scores with this total are worth together. */
  worth(count: number, total: number): number {
    const { lowest, highest, middle, width } = this;
    return (
      count * middle + (highest > lowest ? ((total - count * lowest) / (highest - lowest) - count / 2) * width : 0)
    );
  }

  share({ counts, scores }: Sums): number {
    return this.worth(counts[this.index] ?? 0, scores[this.index] ?? 0);
  }
}

/** Judges playouts for one seat. */
export class Judge {
  private readonly seat: number;
  private readonly lost = new Band(0, 0, TIE_BREAK);
  private readonly open = new Band(1, MARGIN, 1 - MARGIN);
  private readonly won = new Band(2, 1 - TIE_BREAK, 1);
  /** Of the latest playout. */
  private band = this.open;
  private score = 0;

  constructor(seat: number) {
    this.seat = seat;
  }

  /** Takes in the end of a playout. */
  observe(end: Simulation): void {
    const result = resultFor(end, this.seat);
    this.band = result === 0 ? this.open : result > 0 ? this.won : this.lost;
    this.score = end.score(this.seat);
    this.band.widen(this.score);
  }

  /** Adds the latest playout. */
  credit(sums: Sums): void {
    this.band.add(sums, this.score);
  }

  get latest(): number {
    return this.band.worth(1, this.score);
  }

  mean(sums: Sums): number {
    return (this.lost.share(sums) + this.open.share(sums) + this.won.share(sums)) / sums.count;
  }
}
