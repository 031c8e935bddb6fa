import type { Position, Random } from "../engine/api.types.ts";

/** Plays one seat. Once it has begun a choice of several, it expects to make the rest of the picks too. */
export interface Bot {
  /** The number of the option to take. */
  choose(position: Position): number;
  /** Starts afresh, as if it had just been created with this seed. */
  reseed(seed: string): void;
}

export type BotRandom = Random & { reseed(seed: string): void };
