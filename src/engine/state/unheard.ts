// Makes up the cards that a seat has never heard of. One that a player brought is a card that their deck could hold.
import type { Random } from "../api.types.ts";
import type { Decks } from "./decks.ts";
import { definitionOf, makeRecord } from "./entities.ts";
import { ACTOR, BROUGHT, DEFINITION, FLAGS, GONE, int, M, OWNER } from "./memory.ts";
import { fits, heardOf, type Spot } from "./pools.ts";
import { type DefinitionInfo, program } from "./program.ts";
import { recordsIn } from "./records.ts";
import { forEachEntity } from "./references.ts";
import { seatOf } from "./seats.ts";

/** The cards that could stand for some unheard-of ones. */
export interface Stock {
  /** Orders the stocks of a pool. */
  readonly rank: number;
  /** Who brought them, or 0. */
  readonly bringer: number;
  readonly cards: DefinitionInfo[];
  /** Whether each entry is one copy. Those that this deal has used are then at the front. */
  readonly limited: boolean;
  used: number;
}

/** Keeps a stock small where a deck may hold any number of a card. */
const MOST_COPIES = 60;

const listed = (): DefinitionInfo[] => program.definitions.all.filter(({ definition }) => definition.listed);

/** Every copy that a part of a deck may hold, less those that the seat has heard of. */
function unseenCopies(seat: number, bringer: number, { rules }: Decks, cards: readonly string[]): DefinitionInfo[] {
  const seen = new Map<number, number>();
  function note(entity: number): void {
    if (!(int(entity + FLAGS) & BROUGHT) || int(entity + OWNER) !== bringer || !heardOf(seat, entity)) return;
    seen.set(int(entity + DEFINITION), (seen.get(int(entity + DEFINITION)) ?? 0) + 1);
  }
  forEachEntity(note);
  for (const entity of recordsIn(GONE)) note(entity);
  const copies: DefinitionInfo[] = [];
  for (const card of cards) {
    const info = program.definitions.get(card);
    for (let copy = seen.get(info.index) ?? 0; copy < Math.min(MOST_COPIES, rules.copies(card)); copy++)
      copies.push(info);
  }
  return copies;
}

/** The stock for an unheard-of entity, which is added to `stocks` if it is new. */
export function stockFor(seat: number, entity: number, decks: Decks | undefined, stocks: Stock[]): Stock {
  const bringer = int(entity + FLAGS) & BROUGHT ? int(entity + OWNER) : 0;
  const parts = (bringer && decks?.rules.parts) || [];
  const { id } = definitionOf(entity);
  const index = parts.findIndex(({ cards }) => cards.includes(id));
  const rank = (seatOf(bringer) + 1) * 1024 + index + 1;
  const known = stocks.find((stock) => stock.rank === rank);
  if (known) return known;
  const part = parts[index];
  const cards = part && decks ? unseenCopies(seat, bringer, decks, part.cards) : listed();
  const stock = { rank, bringer, cards, limited: part !== undefined, used: 0 };
  stocks.push(stock);
  return stock;
}

/** A random index from `from` on whose item passes the test, or -1. Most do, so one is tried before all are. */
export function pickFitting<Item>(
  items: readonly Item[],
  from: number,
  spot: Spot,
  test: (spot: Spot, item: Item) => boolean,
  random: Random,
): number {
  if (from >= items.length) return -1;
  const tried = from + random.below(items.length - from);
  const item = items[tried];
  if (item !== undefined && test(spot, item)) return tried;
  const fitting = items.flatMap((each, index) => (index >= from && test(spot, each) ? [index] : []));
  return fitting[random.below(Math.max(1, fitting.length))] ?? -1;
}

export function swap<Item>(items: Item[], a: number, b: number): void {
  const [first, second] = [items[a], items[b]];
  if (first === undefined || second === undefined) return;
  items[a] = second;
  items[b] = first;
}

const definitionFits = (spot: Spot, { kind }: DefinitionInfo): boolean => fits(spot, kind.index);

function drawFrom(stock: Stock, spot: Spot, random: Random): DefinitionInfo {
  const index = pickFitting(stock.cards, stock.used, spot, definitionFits, random);
  const drawn = stock.cards[index];
  if (!drawn) {
    const all = listed();
    return all[pickFitting(all, 0, spot, definitionFits, random)] ?? definitionOf(spot.entity);
  }
  if (stock.limited) swap(stock.cards, index, stock.used++);
  return drawn;
}

/** A new record for the spot, not yet in it. */
export function invent(stock: Stock, spot: Spot, random: Random): number {
  const entity = makeRecord(drawFrom(stock, spot, random));
  M[entity + OWNER] = stock.bringer || int(spot.zone + ACTOR);
  if (stock.bringer) M[entity + FLAGS] = int(entity + FLAGS) | BROUGHT;
  return entity;
}
