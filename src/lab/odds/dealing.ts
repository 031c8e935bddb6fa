// Real shuffles, to set beside the exact odds.
import type { Random } from "../../engine/api.types.ts";
import { createRandom } from "../../engine/index.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";

/** Cards are places in `listOf(deck)`. The top of a pile is its end. */
export interface Piles {
  readonly seed: string;
  readonly shuffles: number;
  readonly draw: readonly number[];
  readonly hand: readonly number[];
  readonly discard: readonly number[];
}

export function listOf(deck: Deck): string[] {
  return Object.entries(deck).flatMap(([card, count]) => Array.from({ length: count }, () => card));
}

/** Fisher and Yates's, stopped once `count` cards are out. */
function takeAtRandom<Card>(cards: readonly Card[], count: number, random: Random): Card[] {
  const left = [...cards];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)).flat();
}

/** Shuffles the discards into what is left of the draw pile. */
export function reshuffle(piles: Piles): Piles {
  const cards = [...piles.draw, ...piles.discard];
  const draw = takeAtRandom(cards, cards.length, createRandom(piles.seed, `shuffle ${piles.shuffles}`));
  return { ...piles, shuffles: piles.shuffles + 1, draw, discard: [] };
}

/** Reshuffles when the draw pile runs out, and stops when the discards do too. */
export function draw(piles: Piles, count: number): Piles {
  if (count === 0 || piles.draw.length + piles.discard.length === 0) return piles;
  const ready = piles.draw.length > 0 ? piles : reshuffle(piles);
  const taken = ready.draw.slice(-count).reverse();
  const rest = ready.draw.slice(0, -taken.length);
  return draw({ ...ready, draw: rest, hand: [...ready.hand, ...taken] }, count - taken.length);
}

export function discard(piles: Piles, cards: readonly number[]): Piles {
  const gone = piles.hand.filter((card) => cards.includes(card));
  return { ...piles, hand: piles.hand.filter((card) => !gone.includes(card)), discard: [...piles.discard, ...gone] };
}

export function deal(size: number, hand: number, seed: string): Piles {
  const cards = Array.from({ length: size }, (_, card) => card);
  return draw(reshuffle({ seed, shuffles: 0, draw: cards, hand: [], discard: [] }), hand);
}

/** Entry `n` is how many of the deals had `n` cards of the group. */
export function sampleHands(
  deck: Deck,
  group: ReadonlySet<string>,
  hand: number,
  deals: number,
  seed: string,
): number[] {
  const cards = listOf(deck);
  const random = createRandom(seed, "deals");
  const counts = Array.from({ length: hand + 1 }, () => 0);
  for (let dealt = 0; dealt < deals; dealt++) {
    const found = takeAtRandom(cards, hand, random).filter((card) => group.has(card)).length;
    counts[found] = (counts[found] ?? 0) + 1;
  }
  return counts;
}
