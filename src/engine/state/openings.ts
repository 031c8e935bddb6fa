// Every match of a game begins alike, until chance is first consulted. A machine that starts many keeps that opening.
import { HEAP, int, M, SP } from "./memory.ts";
import { program } from "./program.ts";
import { hashSeed, STREAM_SIZE, seedStream } from "./random.ts";
import { seedStreams } from "./setup.ts";
import { Storage } from "./storage.ts";

/** One for each way of giving the seats their decks. */
const MOST_KEPT = 100;
/** In all of them together. */
const MOST_FIELDS = 4_000_000;

let atMilestone: (() => void) | undefined;

/** The flow calls this between its first steps, with its frame aimed at the next. */
export function passMilestone(): void {
  atMilestone?.();
}

function isUndrawn(seed: string): boolean {
  const fresh = new Int32Array(STREAM_SIZE);
  return program.streams.all.every(({ address, key }) => {
    seedStream(fresh, 0, hashSeed(seed), key);
    return fresh.every((word, index) => word === M[address + index]);
  });
}

export class Openings {
  /** Undefined where the flow has no milestone. */
  private readonly kept = new Map<string, Storage | undefined>();

  /** Puts an opening in memory, with the streams of this seed. False if there is none. */
  restore(key: string, seed: string): boolean {
    const opening = this.kept.get(key);
    if (!opening) return false;
    opening.restore();
    seedStreams(seed);
    return true;
  }

  /** Starts a match, and keeps the last milestone at which it was sound and had drawn nothing. */
  lookFor(key: string, seed: string, start: () => void, isSound: () => boolean): void {
    if (!this.kept.has(key) && this.kept.size < MOST_KEPT) {
      this.kept.set(key, undefined);
      atMilestone = (): void => {
        const fits = this.kept.size * (int(SP) - int(HEAP)) <= MOST_FIELDS;
        if (!fits || !isSound() || !isUndrawn(seed)) return;
        const opening = this.kept.get(key) ?? new Storage();
        opening.save();
        this.kept.set(key, opening);
      };
    }
    try {
      start();
    } finally {
      atMilestone = undefined;
    }
  }
}
