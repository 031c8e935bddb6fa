import type { Definition, Kind, Rules } from "./rules.ts";

/** The kinds that can be `you`. */
export function actingKinds(kinds: readonly Kind[]): string[] {
  return kinds.filter(({ acts }) => acts).map(({ id }) => id);
}

/** A kind and all that extend it. */
export function familyOf(kinds: readonly Kind[], head: string): string[] {
  return kinds.filter(({ lineage }) => lineage.includes(head)).map(({ id }) => id);
}

/** The kind of a sheet's rows, unless they say otherwise. */
const DEFAULT_KIND = "card";

/** A game that has no cards as such, only tiles say, lists all that it has. */
export function listedDefinitions({ definitions, kinds }: Rules, all: boolean): readonly Definition[] {
  const listed = definitions.filter((definition) => definition.listed || definition.base);
  const cardKinds = new Set(familyOf(kinds, DEFAULT_KIND));
  const cards = listed.filter(({ kind }) => cardKinds.has(kind));
  return all || cards.length === 0 ? listed : cards;
}
