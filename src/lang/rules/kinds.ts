import type { Kind } from "./rules.ts";

/** The kinds that can be `you`. */
export function actingKinds(kinds: readonly Kind[]): string[] {
  return kinds.filter(({ acts }) => acts).map(({ id }) => id);
}

/** A kind and all that extend it. */
export function familyOf(kinds: readonly Kind[], head: string): string[] {
  return kinds.filter(({ lineage }) => lineage.includes(head)).map(({ id }) => id);
}
