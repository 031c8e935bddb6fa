// What a game tells the balance lab. Its rules stay text: only the lab compiles them in, so play does not pay for them.
import type { Snippet, Text } from "../declarations.ts";
import type { Place } from "../problems.ts";

export type Range = readonly [low: number, high: number];

/** A change that is tried for each of some cards, which its rules know as `subject`. */
export interface Experiment<Subjects> {
  readonly id: string;
  readonly name: Text;
  readonly subjects: Subjects;
  readonly needs: Snippet | undefined;
  readonly does: Snippet;
}

/** Kinds and tags, as they were written. */
export interface Categories {
  readonly each: readonly Snippet[];
  readonly never: readonly Snippet[];
}

export interface Rate {
  readonly name: Snippet;
  /** How much of it one point of cost buys. */
  readonly amount: number;
}

export interface Budget {
  readonly cost: Snippet;
  readonly base: number;
  readonly verbs: readonly Rate[];
  readonly stats: readonly Rate[];
}

export const LIMITED = ["winRate", "turns", "firstSeatEdge", "cardImpact", "deckWinRate", "loopCards"] as const;

export interface Limit {
  readonly id: string;
  readonly at: Place;
  readonly of: (typeof LIMITED)[number];
  readonly bot: string;
  readonly range: Range;
  readonly runs: number;
}

/** Once it is checked, `Subjects` are the ids of definitions. */
export interface Balance<Subjects = readonly string[]> {
  readonly bot: string;
  readonly outcome: { readonly name: Text; readonly is: Snippet } | undefined;
  readonly experiments: readonly Experiment<Subjects>[];
  readonly offers: readonly Snippet[];
  readonly enemies: (Experiment<Subjects> & { readonly turns: Range | undefined }) | undefined;
  readonly plans: readonly { readonly id: string; readonly is: Snippet }[];
  readonly budget: Budget | undefined;
  readonly endurance: Snippet | undefined;
  readonly limits: readonly Limit[];
}
