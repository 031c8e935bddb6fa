// What a game says lasts between matches, and what that earns.
import type { Look } from "../declarations.ts";
import type { Place } from "../problems.ts";
import type { Mention } from "../read/mentions.ts";

/** A number that lasts. For an option it is the index of a choice. */
export interface ProfileRecord {
  readonly id: string;
  readonly look: Look;
  /** What a match adds. Without it, 1. */
  readonly source: Mention<"stat" | "zone" | "scope" | "option" | "measure"> | undefined;
  readonly keep: "total" | "highest";
  readonly when: "won" | "lost" | "drawn" | undefined;
  /** By option: the value that a match must have had, to count. */
  readonly with: Readonly<Record<string, number>>;
}

export interface Unlock {
  readonly id: string;
  readonly at: Place;
  /** Its `about` says how to earn it. */
  readonly look: Look;
  /** By record: the least that it must be. */
  readonly needs: Readonly<Record<string, number>>;
  readonly choices: readonly { readonly option: string; readonly index: number }[];
  readonly cards: readonly Mention<"card">[];
}

export interface Profile {
  readonly records: readonly ProfileRecord[];
  readonly unlocks: readonly Unlock[];
  /** The options whose choices take turns in the daily match. */
  readonly daily: readonly string[];
}
