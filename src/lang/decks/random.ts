// Random legal decks.
import type { Chance, Deck } from "./decks.types.ts";
import { Draft } from "./draft.ts";
import type { Card, Format, Part } from "./format.types.ts";
import { MOST_CARDS } from "./schema.ts";

/** A set of factions from which a legal deck can be made, with its cards by part. */
interface Pool {
  readonly factions: number;
  readonly cards: readonly (readonly Card[])[];
}

const FIRST: Chance = { below: () => 0 };

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

/** As few as are allowed, since a small deck is a steady one. A part that may be empty is filled. */
function aimOf({ min, max }: Part): number {
  return min > 0 || max > MOST_CARDS ? min : max;
}

function addFrom(draft: Draft, cards: readonly Card[], count: number, chance: Chance): void {
  const open = [...cards];
  for (let added = 0; added < count && open.length > 0; ) {
    const index = chance.below(open.length);
    const card = open[index];
    if (card && draft.fits(card)) {
      draft.add(card);
      added++;
    } else open.splice(index, 1);
  }
}

function fillAtRandom({ parts }: Format, pool: Pool, draft: Draft, chance: Chance): Draft {
  parts.forEach((part, index) => {
    const cards = pool.cards[index] ?? [];
    const aim = aimOf(part);
    const lacking = (): number => aim - draft.size(index);
    for (const group of part.mix) {
      const wanted = Math.round(group.share * aim) - draft.total(part, group);
      const members = cards.filter(({ id }) => group.cards.has(id));
      addFrom(draft, members, Math.min(wanted, lacking()), chance);
    }
    const others = cards.filter(({ id }) => !part.mix.some((group) => group.cards.has(id)));
    addFrom(draft, others, lacking(), chance);
    addFrom(draft, cards, lacking(), chance);
  });
  return draft;
}

/** Cards that count towards few totals go first, which succeeds where chance may use the totals up too soon. */
function fillWithCare({ parts }: Format, pool: Pool, draft: Draft): Draft {
  parts.forEach((part, index) => {
    const burden = ({ id }: Card): number => part.totals.filter(({ cards }) => cards.has(id)).length;
    const cards = (pool.cards[index] ?? []).toSorted((one, other) => burden(one) - burden(other));
    addFrom(draft, cards, aimOf(part) - draft.size(index), FIRST);
  });
  return draft;
}

export class RandomDecks {
  private readonly format: Format;
  /** By the number of factions. */
  private readonly pools = new Map<number, Pool[]>();

  constructor(format: Format) {
    this.format = format;
  }

  get possible(): boolean {
    return this.poolsOf(this.format.mostFactions).length > 0;
  }

  /** Only for a format that is `possible`. */
  make(chance: Chance, begun: Deck = {}): Deck {
    const { format } = this;
    // The cards that were begun with may leave no way to finish, and then the last of them make room.
    for (const kept = this.legalCardsOf(begun); ; kept.pop()) {
      const needed = kept.reduce((bits, { factions }) => bits | factions, 0);
      const begin = (): Draft => {
        const draft = new Draft(format);
        for (const card of kept) draft.add(card);
        return draft;
      };
      for (let count = Math.max(format.mixedFactions, countBits(needed)); count <= format.mostFactions; count++) {
        const pools = this.poolsOf(count).filter(({ factions }) => (factions & needed) === needed);
        const pool = pools.length > 0 ? pools[chance.below(pools.length)] : undefined;
        if (!pool) continue;
        const lucky = fillAtRandom(format, pool, begin(), chance);
        const draft = lucky.complete ? lucky : fillWithCare(format, pool, begin());
        if (draft.complete) return draft.deck;
      }
      if (kept.length === 0) throw new RangeError("no deck can meet these rules");
    }
  }

  /** One entry a copy. Where the factions are too many, those with the most cards stay. */
  private legalCardsOf(begun: Deck): Card[] {
    const { cards, factions, mostFactions } = this.format;
    const held = Object.entries(begun).flatMap(([id, count]) => {
      const card = cards.get(id);
      return card && count >= 1 ? [{ card, count: Math.min(Math.floor(count), MOST_CARDS) }] : [];
    });
    const weightOf = (bit: number): number =>
      held.reduce((sum, { card, count }) => sum + (card.factions & bit ? count : 0), 0);
    const allowed = factions
      .map((_, index) => 1 << index)
      .sort((one, other) => weightOf(other) - weightOf(one))
      .slice(0, mostFactions)
      .reduce((bits, bit) => bits | bit, 0);
    const draft = new Draft(this.format);
    const kept: Card[] = [];
    for (const { card, count } of held.filter(({ card }) => (card.factions & ~allowed) === 0)) {
      for (let copy = 0; copy < count && draft.fits(card); copy++) {
        draft.add(card);
        kept.push(card);
      }
    }
    return kept;
  }

  private poolsOf(count: number): Pool[] {
    const { format } = this;
    const known = this.pools.get(count);
    if (known) return known;
    const pools = Array.from({ length: 2 ** format.factions.length }, (_, bits) => bits)
      .filter((bits) => countBits(bits) === count)
      .map((factions) => {
        const cards = [...format.cards.values()].filter((card) => (card.factions & ~factions) === 0);
        return { factions, cards: format.parts.map((_, index) => cards.filter(({ part }) => part === index)) };
      })
      .filter((pool) => fillWithCare(format, pool, new Draft(format)).complete);
    this.pools.set(count, pools);
    return pools;
  }
}
