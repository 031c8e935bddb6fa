// How large figures are drawn, and how they share the stage.
import type { CSSProperties } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import type { Kit } from "../kit.ts";
import type { Place } from "./layout.ts";
import type { PlacedZone } from "./placement.ts";

/** A smaller figure still needs this much width for its bar. The style sheet says the same. */
const NARROWEST = 0.84;

/** The `size` of the first of its tags that has one. */
export function statureOf(kit: Kit, { definition }: EntityView): number | undefined {
  const tags = kit.definition(definition)?.tags ?? [];
  return tags.map((tag) => kit.rules.about.table.tags?.[tag]?.size).find(Boolean);
}

/** The widths of the two sides, in figures, and the height of the tallest. */
export function stageShares(kit: Kit, zones: readonly PlacedZone[]): CSSProperties {
  const staturesAt = (side: Place): number[] =>
    zones
      .filter(({ widget, place }) => widget === "figures" && place === side)
      .flatMap(({ zone }) => zone.entities.map((entity) => statureOf(kit, entity) ?? 1));
  const [left, right] = [staturesAt("left"), staturesAt("right")];
  const span = (statures: number[]): number =>
    Math.max(
      1,
      statures.reduce((sum, stature) => sum + Math.max(stature, NARROWEST), 0),
    );
  return { "--left": span(left), "--right": span(right), "--tallest": Math.max(1, ...left, ...right) };
}
