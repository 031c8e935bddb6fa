import { LRUCache } from "lru-cache";
import type { Clock } from "./clock.ts";

const MOST_KEYS = 100_000;

/** A token bucket: up to `most` at once, and that many again in each period. */
export class Allowance {
  readonly #clock: Clock;
  readonly #most: number;
  readonly #period: number;
  #left: number;
  #countedAt: number;

  constructor(clock: Clock, most: number, period: number) {
    this.#clock = clock;
    this.#most = most;
    this.#period = period;
    this.#left = most;
    this.#countedAt = clock.now();
  }

  take(): boolean {
    const now = this.#clock.now();
    const earned = (Math.max(0, now - this.#countedAt) * this.#most) / this.#period;
    this.#left = Math.min(this.#most, this.#left + earned);
    this.#countedAt = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}

/** Takes one from the allowance of a key, such as an address. */
export function allowanceByKey(clock: Clock, most: number, period: number): (key: string) => boolean {
  const allowances = new LRUCache<string, Allowance>({
    max: MOST_KEYS,
    memoMethod: () => new Allowance(clock, most, period),
  });
  return (key) => allowances.memo(key).take();
}
