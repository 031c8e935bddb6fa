// What a card in play has, or has lost, beyond what its text says.
import type { EntityView } from "../../../engine/view.types.ts";
import type { Kit } from "../kit.ts";

/** The `guise` of each of its stats that is not 0, as a list for a style sheet. */
export function guisesOf({ layout }: Kit, { stats }: EntityView): string {
  return Object.entries(stats)
    .flatMap(([stat, value]) => (value !== 0 && layout.stat(stat).guise) || [])
    .join(" ");
}

/** The names of its printed keywords that it no longer has. */
export function lostKeywords(kit: Kit, { definition, stats }: EntityView): string {
  const printed = kit.definition(definition)?.keywords ?? [];
  return printed.flatMap((id) => (stats[id] ? [] : kit.label("stat", id))).join(", ");
}
