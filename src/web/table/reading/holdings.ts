// What a zone holds, counted by definition, with nothing of its order.
import type { ZoneView } from "../../../engine/view.types.ts";
import type { Kit } from "../kit.ts";
import type { Shown } from "./readings.ts";

export interface Holding {
  readonly definition: string;
  readonly count: number;
}

function countEach(definitions: readonly (string | undefined)[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of definitions) if (id !== undefined) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** As much of it as the seat knows. */
export function countsOf({ contents, entities }: ZoneView): Map<string, number> {
  return contents ? new Map(Object.entries(contents)) : countEach(entities.map(({ definition }) => definition));
}

/** In the order of the game's sheets, so that a card keeps its place as the counts change. */
export function listHoldings({ rules }: Kit, counts: ReadonlyMap<string, number>): Holding[] {
  return rules.definitions.flatMap(({ id }) => {
    const count = counts.get(id) ?? 0;
    return count > 0 ? [{ definition: id, count }] : [];
  });
}

/** What is in an entity's own `tally` zones or, for a definition, what a new one would have there. */
export function holdingsOf(kit: Kit, { definition, zones }: Shown): Holding[] {
  const printed = kit.definition(definition)?.contents ?? {};
  return [...new Set([...Object.keys(printed), ...Object.keys(zones)])]
    .filter((id) => kit.layout.zone(id).widget === "tally")
    .flatMap((id) => listHoldings(kit, zones[id] ? countsOf(zones[id]) : countEach(printed[id] ?? [])));
}

export function describeHoldings(kit: Kit, holdings: readonly Holding[]): string {
  return holdings.map(({ definition, count }) => `${count} ${kit.label("definition", definition)}`).join(", ");
}
