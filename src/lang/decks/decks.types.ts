import type { Text } from "../declarations.ts";

/** How many of each card, by id. Each card belongs to one part, so the parts need not be told apart. */
export type Deck = Readonly<Record<string, number>>;

/** A part of a deck, such as the main deck or a pool beside it. */
export interface DeckPart {
  readonly id: string;
  readonly name: Text;
  /** The player's zone in which its cards start a match. */
  readonly zone: string;
  /** The ids of the cards that it takes, in the order of the sheets. */
  readonly cards: readonly string[];
  readonly min: number;
  /** Infinity where the game sets no limit. */
  readonly max: number;
}

export interface ReadyDeck {
  readonly id: string;
  readonly name: Text;
  readonly about: Text;
  readonly deck: Deck;
}

/** Something wrong with a deck or a list, in words. A warning leaves the deck legal. */
export interface DeckProblem {
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly card?: string;
  /** From 1, for a problem in a list. */
  readonly line?: number;
  /** For an unknown card: the name that was probably meant. */
  readonly suggestion?: string;
  /** For an unknown card: its name exactly as it stands in the line. */
  readonly written?: string;
}

export interface ReadList {
  /** All that could be read, even where there are problems. */
  readonly deck: Deck;
  /** Those of the list itself. The deck's legality is for `check`. */
  readonly problems: readonly DeckProblem[];
}

export type Chance = { below(bound: number): number };

/** A game's deck rules, under one match's params. Words are in `language`, or else the game's first. */
export interface LegalDecks {
  readonly parts: readonly DeckPart[];
  /** Those that are legal under these params. */
  readonly ready: readonly ReadyDeck[];
  /** Why no deck can meet the rules under these params. If there is any reason, `random` and `standard` throw. */
  readonly mistakes: readonly string[];
  /** The stat that a cost curve is drawn over. */
  readonly curve: string | undefined;
  /** How many cards of the first part a sample hand has. */
  readonly sampleHand: number;
  /** The most copies of a card that a deck may hold: 0 if no part takes it, and Infinity if there is no limit. */
  copies(card: string): number;
  /** Every reason why the deck is not legal. */
  check(deck: Deck, language?: string): DeckProblem[];
  /** A legal deck. It keeps the cards of `begun`, as far as they are legal. */
  random(chance: Chance, begun?: Deck): Deck;
  /** What a seat that brings no deck plays with. */
  standard(chance: Chance): Deck;
}

export interface DeckRules extends LegalDecks {
  /** A list in any of the known forms, or a deck code. */
  read(text: string, language?: string): ReadList;
  write(deck: Deck, language?: string): string;
  code(deck: Deck): string;
}
