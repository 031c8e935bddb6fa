import type { Deck } from "../../lang/decks/decks.types.ts";
import { type Entry, FACETS, type Facet, type FacetValue, folded } from "./catalog.ts";
import { type Band, isInBand } from "./curve.ts";
import { countOf } from "./deck.ts";

export interface Filter {
  readonly search: string;
  readonly facets: Readonly<Partial<Record<Facet, FacetValue>>>;
  /** A card may be in any of them. With none, every cost passes. */
  readonly bands: readonly Band[];
  readonly inDeck: boolean;
}

export const NO_FILTER: Filter = { search: "", facets: {}, bands: [], inDeck: false };

/** How many are set, the search aside. */
export function filtersSet({ facets, bands, inDeck }: Filter): number {
  return [...Object.values(facets), bands.length > 0, inDeck].filter(Boolean).length;
}

/** Every word of the search must be somewhere on the card, in any order. */
export function filtered(entries: readonly Entry[], { search, facets, bands, inDeck }: Filter, deck: Deck): Entry[] {
  const sought = folded(search).split(" ");
  return entries.filter(
    (entry) =>
      sought.every((word) => entry.searched.includes(word)) &&
      FACETS.every((facet) => !facets[facet] || entry.facets[facet].some(({ id }) => id === facets[facet]?.id)) &&
      (bands.length === 0 || bands.some((band) => isInBand(band, entry.cost))) &&
      (!inDeck || countOf(deck, entry.id) > 0),
  );
}

/** The values worth offering: one that every card has would narrow nothing. */
export function choicesOf(entries: readonly Entry[], facet: Facet): FacetValue[] {
  const values = new Map(entries.flatMap(({ facets }) => facets[facet]).map((value) => [value.id, value]));
  const useful = [...values.values()].filter(
    (value) => !entries.every(({ facets }) => facets[facet].some(({ id }) => id === value.id)),
  );
  return facet === "part" ? useful : useful.sort((one, other) => one.name.localeCompare(other.name));
}
