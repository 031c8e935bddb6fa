// Redraws all that a seat does not know. The result depends only on what it does know, and on the random stream given.

import type { Random } from "../api.types.ts";
import { knows } from "../run/recorder.ts";
import type { Decks } from "./decks.ts";
import { control, kindOf } from "./entities.ts";
import { dropHooks, rehook, reissueHooks } from "./hooks.ts";
import {
  COLLECT_AT,
  CONTROLLER,
  COUNT,
  FIRST,
  FLAGS,
  GONE,
  HOOKS,
  ID,
  INVOLVED,
  int,
  KIND,
  KNOWN,
  LAST,
  M,
  PLAY,
  POPULATION,
  PRINTED,
  TYPE,
  ZONE,
} from "./memory.ts";
import { findPools, fits, heardOf, type Row, rankOf, type Spot } from "./pools.ts";
import { missing, program } from "./program.ts";
import { STREAM_SIZE } from "./random.ts";
import { link, recordsIn, unlink } from "./records.ts";
import { visitRoots, visitUnknown, visitUnknownIn } from "./references.ts";
import { invent, pickFitting, type Stock, stockFor, swap } from "./unheard.ts";

/** An entity that the seat has heard of, or else the stock from which one is made up. */
type Card = number | Stock;

interface Pool {
  /** The choosiest first. */
  readonly spots: readonly Spot[];
  readonly cards: Card[];
  readonly unheardOf: readonly number[];
}

const breadth = ({ zone, kind }: Spot): number => (kind ? 0 : program.zones.at(int(zone + TYPE)).zone.holds.length);
const cardFits = (spot: Spot, card: Card): boolean => typeof card !== "number" || fits(spot, int(card + KIND));
const keepsKind = (spot: Spot, card: Card): boolean =>
  typeof card !== "number" || int(card + KIND) === int(spot.entity + KIND);

/** Lines the cards up with the spots. False if some spot is left with nothing that fits. */
function arrange({ spots, cards }: Pool, test: typeof cardFits, random: Random): boolean {
  let filled = 0;
  for (const spot of spots) {
    const index = pickFitting(cards, filled, spot, test, random);
    if (index < 0) return false;
    swap(cards, index, filled++);
  }
  return true;
}

/** Up to this length, a list is not worth the calls that the built-in sort makes. */
const SHORT = 64;

/** A stable sort, in place if the list is short. */
function sortedBy<Item>(items: Item[], keys: number[]): Item[] {
  if (items.length > SHORT) {
    const order = items.map((_, index) => index).sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
    return order.map((index) => items[index] ?? missing(index));
  }
  for (let next = 1; next < items.length; next++) {
    const item = items[next] ?? missing(next);
    const key = keys[next] ?? 0;
    let at = next;
    for (; at > 0 && (keys[at - 1] ?? 0) > key; at--) {
      keys[at] = keys[at - 1] ?? 0;
      items[at] = items[at - 1] ?? item;
    }
    keys[at] = key;
    items[at] = item;
  }
  return items;
}

function discard(entity: number): void {
  // What it holds is as unheard-of as itself, and has no spot of its own.
  for (const { offset } of kindOf(entity).zones) {
    for (const held of recordsIn(entity + offset)) {
      unlink(held, entity + offset);
      M[POPULATION] = int(POPULATION) - 1;
      discard(held);
    }
  }
  dropHooks(entity, PRINTED);
  M[entity + ID] = 0;
  link(entity, GONE, 0);
  // A sample is short-lived, so these are not worth collecting.
  M[COLLECT_AT] = int(COLLECT_AT) + 1;
}

/** Is made for the state in memory, and can then deal any number of copies of that state. */
export class Dealer {
  /** In the order of the table. */
  private readonly spots: Spot[] = [];
  private readonly pools: Pool[] = [];
  private readonly stocks: Stock[] = [];
  /** The fields that refer to what is in a spot. */
  private readonly references: { readonly field: number; readonly spot: Spot }[] = [];
  private readonly rows: Row[] = [];

  constructor(seat: number, decks: Decks | undefined) {
    const pools = findPools(seat, decks);
    if (pools.length === 0) return;
    for (const { rows } of pools) for (const row of rows) this.addRow(row);
    this.findReferences(seat);
    for (const { spots } of pools) {
      const unheardOf: number[] = [];
      const cards = spots.map(({ entity }) => {
        if (heardOf(seat, entity)) return entity;
        unheardOf.push(entity);
        return stockFor(seat, entity, decks, this.stocks);
      });
      this.pools.push({
        unheardOf,
        spots: sortedBy(spots, spots.map(breadth)),
        cards: sortedBy(
          cards,
          cards.map((card) => (typeof card === "number" ? rankOf(seat, card) : 2 ** 31 + card.rank)),
        ),
      });
    }
  }

  private findReferences(seat: number): void {
    let spotOf: ReadonlyMap<number, Spot> | undefined;
    const note = (field: number, holder?: boolean): void => {
      const entity = int(field);
      if (!entity || holder || knows(seat, entity)) return;
      spotOf ??= new Map(this.spots.map((spot) => [spot.entity, spot]));
      const spot = spotOf.get(entity);
      if (spot) this.references.push({ field, spot });
    };
    visitRoots(note);
    for (const { spot } of this.references) spot.kind = int(spot.entity + KIND);
    visitUnknown(program.table, 1 << seat, note);
    visitUnknownIn(GONE, 1 << seat, note);
  }

  private addRow(row: Row): void {
    this.rows.push(row);
    for (const each of row.held) if (typeof each !== "number") this.spots.push(each);
  }

  /** Returns whether any entity was hidden. */
  deal(random: Random): boolean {
    for (const stock of this.stocks) stock.used = 0;
    for (const pool of this.pools) {
      const dealt = arrange(pool, cardFits, random) || arrange(pool, keepsKind, random);
      let index = 0;
      for (const spot of pool.spots) {
        const card = (dealt ? pool.cards[index++] : undefined) ?? spot.entity;
        spot.card = typeof card === "number" ? card : invent(card, spot, random);
      }
      if (dealt) for (const entity of pool.unheardOf) discard(entity);
    }
    this.reseat();
    for (const { address } of program.streams.all) {
      for (let word = 0; word < STREAM_SIZE; word++)
        M[address + word] = (random.below(1 << 16) << 16) | random.below(1 << 16) | Number(word === 0);
    }
    return this.spots.length > 0;
  }

  /** Puts each card in its spot, with that spot's id. */
  private reseat(): void {
    for (const { field, spot } of this.references) M[field] = spot.card;
    for (const { card, zone, id, known, controller } of this.spots) {
      M[card + PLAY] = 0;
      M[card + ID] = id;
      M[card + KNOWN] = known;
      M[card + CONTROLLER] = controller;
      if (!(int(card + FLAGS) & INVOLVED)) continue;
      control(card, controller);
      rehook(card, int(card + ZONE), zone);
      if (int(card + HOOKS)) reissueHooks(card);
    }
    for (const { zone, held } of this.rows) {
      M[zone + FIRST] = 0;
      M[zone + LAST] = 0;
      M[zone + COUNT] = 0;
      for (const each of held) link(typeof each === "number" ? each : each.card, zone, 0);
    }
  }
}
