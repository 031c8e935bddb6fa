import type { Deck } from "../../lang/decks/decks.types.ts";
import { sameDeck } from "./deck.ts";

/** The deck in progress. */
export interface Draft {
  readonly deck: Deck;
  /** The name that it was last saved or opened under. */
  readonly name?: string | undefined;
}

/** Both lists have the nearest draft first. */
export interface History {
  readonly now: Draft;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
}

const MOST_STEPS = 200;

export function advanced(history: History, draft: Draft): History {
  if (sameDeck(history.now.deck, draft.deck)) return { ...history, now: draft };
  return { now: draft, past: [history.now, ...history.past].slice(0, MOST_STEPS), future: [] };
}

export function undone(history: History): History {
  const [now, ...past] = history.past;
  return now === undefined ? history : { now, past, future: [history.now, ...history.future] };
}

export function redone(history: History): History {
  const [now, ...future] = history.future;
  return now === undefined ? history : { now, past: [history.now, ...history.past], future };
}
