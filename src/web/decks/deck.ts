// Small sums and edits on a deck. What makes one legal is for `DeckRules`.
import type { Chance, Deck, DeckPart } from "../../lang/decks/decks.types.ts";

export function countOf(deck: Deck, card: string): number {
  return Object.hasOwn(deck, card) ? (deck[card] ?? 0) : 0;
}

export function withCount(deck: Deck, card: string, count: number): Deck {
  return Object.fromEntries(Object.entries({ ...deck, [card]: count }).filter(([, copies]) => copies > 0));
}

export function sizeOf(deck: Deck, cards: readonly string[] = Object.keys(deck)): number {
  return cards.reduce((size, card) => size + countOf(deck, card), 0);
}

export function sameDeck(one: Deck, other: Deck): boolean {
  return Object.keys({ ...one, ...other }).every((card) => countOf(one, card) === countOf(other, card));
}

/** The cards that no part takes, as when they have left the game since the deck was made. */
export function strays(deck: Deck, parts: readonly DeckPart[]): string[] {
  return Object.keys(deck).filter((card) => !parts.some(({ cards }) => cards.includes(card)));
}

/** Draws without replacement. It counts copies and never lists them, since a pasted deck can claim millions. */
export function drawHand(deck: Deck, cards: readonly string[], size: number, chance: Chance): string[] {
  const hand: string[] = [];
  let rest = deck;
  while (hand.length < size && sizeOf(rest, cards) > 0) {
    let place = chance.below(sizeOf(rest, cards));
    for (const card of cards) {
      place -= countOf(rest, card);
      if (place >= 0) continue;
      hand.push(card);
      rest = withCount(rest, card, countOf(rest, card) - 1);
      break;
    }
  }
  return hand;
}
