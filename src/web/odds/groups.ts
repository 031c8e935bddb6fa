// The groups of cards that the page offers, and those that have been picked.
import type { Need } from "../../lab/odds/odds.types.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import type { Kit } from "../table/kit.ts";
import { printed } from "../table/reading/readings.ts";
import type { OddsWords } from "./words.ts";

export const SORTS = ["tag", "stat", "card"] as const;
export const BOUNDS = ["least", "exactly", "most"] as const;

export interface Selection {
  readonly key: string;
  readonly sort: (typeof SORTS)[number];
  readonly name: string;
  readonly cards: readonly string[];
}

/** A card is in the group if it is in any of its selections. */
export interface Group {
  readonly id: number;
  readonly selections: readonly Selection[];
  readonly bound: (typeof BOUNDS)[number];
  readonly count: number;
}

export function cardsOf({ selections }: Pick<Group, "selections">): Set<string> {
  return new Set(selections.flatMap(({ cards }) => cards));
}

export function copiesIn(deck: Deck, cards: Iterable<string>): number {
  return [...cards].reduce((sum, card) => sum + (deck[card] ?? 0), 0);
}

export function needOf({ bound, count }: Group): Need {
  return { least: bound === "most" ? 0 : count, most: bound === "least" ? Infinity : count };
}

/** A tag, a kind or a number that takes in the whole deck tells nothing, so it is left out. */
export function selectionsOf(
  kit: Kit,
  words: OddsWords,
  params: Readonly<Record<string, number>>,
  deck: Deck,
): Selection[] {
  const ids = Object.keys(deck);
  const named = (group: "tag" | "kind", of: (card: string) => readonly string[]): Selection[] =>
    [...new Set(ids.flatMap(of))].map((id) => ({
      key: `${group} ${id}`,
      sort: "tag",
      name: kit.label(group, id),
      cards: ids.filter((card) => of(card).includes(id)),
    }));
  const numbers = kit.rules.stats
    .filter(({ id }) => kit.layout.stat(id).widget === "gem")
    .flatMap(({ id }) => {
      const numberOn = (card: string): number | undefined => printed(kit, params, card).stats[id];
      const values = [...new Set(ids.flatMap((card) => numberOn(card) ?? []))].sort((one, other) => one - other);
      return values.map(
        (value): Selection => ({
          key: `stat ${id} ${value}`,
          sort: "stat",
          name: words.upTo(kit.label("stat", id), value),
          cards: ids.filter((card) => (numberOn(card) ?? Infinity) <= value),
        }),
      );
    });
  const broad = [
    ...named("kind", (card) => [kit.definition(card)?.kind ?? []].flat()),
    ...named("tag", (card) => kit.definition(card)?.tags ?? []),
    ...numbers,
  ];
  return [
    ...broad.filter(({ cards }) => cards.length < ids.length),
    ...ids.map(
      (id): Selection => ({ key: `card ${id}`, sort: "card", name: kit.label("definition", id), cards: [id] }),
    ),
  ];
}
