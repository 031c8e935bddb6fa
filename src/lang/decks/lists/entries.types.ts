import type { DeckProblem } from "../decks.types.ts";

/** Where a list puts a card. `afterBlank` is a sideboard that only a blank line announces. */
export type Section = "main" | "sideboard" | "afterBlank" | "setAside";

/** One card of a list, as it is written there. */
export interface Entry {
  readonly line: number;
  readonly name: string;
  /** The name with its own spaces and escapes. */
  readonly written: string | undefined;
  readonly count: string;
  readonly section: Section;
}

export interface Listing {
  readonly entries: readonly Entry[];
  readonly codes: readonly { readonly line: number; readonly code: string }[];
  readonly problems: readonly DeckProblem[];
}
