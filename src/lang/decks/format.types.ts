// The `decks:` section under one match's params: every name looked up, and every amount a number.
import type { Noun } from "../declarations.ts";
import type { Path } from "../read/locate.ts";
import type { Rules } from "../rules/rules.ts";
import type { DeckPart, ReadyDeck } from "./decks.types.ts";

/** A kind, a tag or a single card. */
export interface Group {
  readonly id: string;
  readonly name: Noun;
  readonly cards: ReadonlySet<string>;
}

export interface Card {
  readonly id: string;
  /** The index of its part. */
  readonly part: number;
  readonly copies: number;
  /** One bit for each of the format's factions. */
  readonly factions: number;
}

export interface Part extends DeckPart {
  readonly totals: readonly (Group & { readonly most: number })[];
  readonly mix: readonly (Group & { readonly share: number })[];
}

export interface Format {
  readonly rules: Rules;
  readonly parts: readonly Part[];
  /** Those that a deck may hold, part by part, in the order of the sheets. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly factions: readonly Group[];
  readonly mostFactions: number;
  readonly mixedFactions: number;
  /** Legal or not. */
  readonly ready: readonly ReadyDeck[];
  readonly curve: string | undefined;
}

export interface Mistake {
  /** From the root of the section. */
  readonly path: Path;
  readonly message: string;
  /** The key at the end of the path is wrong, not its value. */
  readonly inKey?: boolean;
}
