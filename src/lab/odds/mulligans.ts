// The hand that is kept after mulligans. Every list of lots here is in the deck's own order.
import { copiesOf, holds, isIn, LIST_STEPS, type Spend, sizeOf } from "./counting.ts";
import { binomial } from "./fractions.ts";
import type { Lot, Need, Question } from "./odds.types.ts";

/** A hand's chance is its share of all the weights. */
export interface WeightedHand {
  readonly cards: readonly Lot[];
  readonly weight: bigint;
}

function combined(one: readonly Lot[], other: readonly Lot[], sign: 1 | -1): Lot[] {
  return one.map(({ groups, count }, index) => ({ groups, count: count + sign * (other[index]?.count ?? 0) }));
}

export const without = (deck: readonly Lot[], hand: readonly Lot[]): Lot[] => combined(deck, hand, -1);

function* handsOf([lot, ...rest]: readonly Lot[], size: number, spend: Spend): Generator<WeightedHand> {
  if (lot === undefined) {
    yield { cards: [], weight: 1n };
    return;
  }
  for (let count = Math.max(0, size - sizeOf(rest)); count <= Math.min(lot.count, size); count++) {
    for (const { cards, weight } of handsOf(rest, size - count, spend)) {
      spend(LIST_STEPS);
      yield { cards: [{ groups: lot.groups, count }, ...cards], weight: weight * binomial(lot.count, count) };
    }
  }
}

/** A card is kept if a group of its own is still short, and none is full. Cards in more groups go first. */
function helpful(needs: readonly Need[], hand: readonly Lot[]): Lot[] {
  const kept = hand.map(({ groups }) => ({ groups, count: 0 }));
  const breadth = ({ groups }: Lot): number => needs.filter((_, need) => isIn(groups, need)).length;
  for (const lot of [...kept].sort((one, other) => breadth(other) - breadth(one) || one.groups - other.groups)) {
    const helps = (): boolean =>
      needs.some(({ least }, need) => isIn(lot.groups, need) && copiesOf(kept, need) < least) &&
      needs.every(({ most }, need) => !isIn(lot.groups, need) || copiesOf(kept, need) < most);
    while (lot.count < (hand[kept.indexOf(lot)]?.count ?? 0) && helps()) lot.count++;
  }
  return kept;
}

/** The cards that are given up go back only after the new ones are drawn. */
function replaced({ lots, needs, hand }: Question, hands: readonly WeightedHand[], spend: Spend): WeightedHand[] {
  const left = sizeOf(lots) - hand;
  // The ordered draws of a whole hand: the number of ways to draw any smaller number of cards divides it.
  let scale = 1n;
  for (let drawn = 0; drawn < hand; drawn++) scale *= BigInt(left - drawn);
  const results = new Map<string, WeightedHand>();
  for (const { cards, weight } of hands) {
    const kept = holds(needs, cards) ? cards : helpful(needs, cards);
    const swapped = hand - sizeOf(kept);
    const share = (weight * scale) / binomial(left, swapped);
    for (const fresh of handsOf(without(lots, cards), swapped, spend)) {
      const final = combined(kept, fresh.cards, 1);
      const key = final.map(({ count }) => count).join();
      results.set(key, { cards: final, weight: (results.get(key)?.weight ?? 0n) + share * fresh.weight });
    }
  }
  return [...results.values()];
}

export function keptHands(question: Question, spend: Spend): WeightedHand[] {
  const { lots, needs, hand, mulligans, replace } = question;
  const hands = [...handsOf(lots, hand, spend)];
  const all = binomial(sizeOf(lots), hand);
  const failing = hands.reduce((sum, { cards, weight }) => (holds(needs, cards) ? sum : sum + weight), 0n);
  // A hand that fails is kept only from the last deal. One that holds is kept from any deal that is reached.
  const last = failing ** BigInt(mulligans);
  let any = 0n;
  for (let deal = 0; deal <= mulligans; deal++) any += failing ** BigInt(deal) * all ** BigInt(mulligans - deal);
  const dealt = hands.map(({ cards, weight }) => ({ cards, weight: weight * (holds(needs, cards) ? any : last) }));
  return replace ? replaced(question, dealt, spend) : dealt;
}
