import type { EntityView, View } from "../../../engine/view.types.ts";
import type { Definition, Named } from "../../../lang/rules/rules.ts";
import { ownPlayer } from "../../match/entities.ts";
import { safeColor } from "../../ui/theme.ts";
import type { Kit } from "../kit.ts";
import type { StatWidget } from "../layout/layout.ts";

/** Something to draw: an entity in the view, or a definition as it is printed, which has no id. */
export type Shown = Omit<EntityView, "id"> & { readonly id?: number };

/** One stat of one entity, ready to draw. */
export interface Reading {
  readonly entity: number | undefined;
  readonly stat: string;
  readonly widget: StatWidget;
  readonly value: number;
  readonly max: number | undefined;
  readonly icon: string | undefined;
  readonly color: string | undefined;
  /** A stat that has been taken from `value`. */
  readonly less?: { readonly stat: string; readonly value: number };
  /** Those of a gem's pips that are not 0. */
  readonly pips?: readonly Reading[];
}

export function printed(kit: Kit, params: View["params"], id: string): Shown {
  const definition = kit.definition(id);
  const resolve = (given: Definition["stats"][string]): number =>
    typeof given === "number" ? given : (params[given.param] ?? 0);
  const stats = Object.entries(definition?.stats ?? {}).map(([stat, given]) => [stat, resolve(given)]);
  return { definition: id, kind: definition?.kind, stats: Object.fromEntries(stats), zones: {} };
}

function readingOf(kit: Kit, params: View["params"], shown: Shown, { id, look }: Named): Reading {
  const { widget, max, less, pips } = kit.layout.stat(id);
  const fullAt = max === undefined ? undefined : ((max === id ? undefined : shown.stats[max]) ?? params[max]);
  const value = shown.stats[id] ?? 0;
  const reading = {
    entity: shown.id,
    stat: id,
    widget,
    value,
    max: fullAt,
    icon: look.icon,
    color: safeColor(look.color),
  };
  if (less !== undefined) {
    const taken = shown.stats[less] ?? 0;
    return { ...reading, value: value - taken, max: value, less: { stat: less, value: taken } };
  }
  if (pips === undefined) return reading;
  const lit = kit.rules.stats.filter(
    (pip) => pips.includes(pip.id) && !kit.layout.stat(pip.id).pips && shown.stats[pip.id],
  );
  return { ...reading, pips: lit.map((pip) => readingOf(kit, params, shown, pip)) };
}

/** Every stat of it that the layout shows, those at 0 included. Printed keywords are left to its text. */
export function readingsOf(kit: Kit, params: View["params"], shown: Shown): Reading[] {
  const lineage = kit.rules.kinds.find(({ id }) => id === shown.kind)?.lineage ?? [];
  const keywords = kit.definition(shown.definition)?.keywords ?? [];
  return kit.rules.stats
    .filter(({ id, kinds }) => Object.hasOwn(shown.stats, id) || kinds.some((kind) => lineage.includes(kind)))
    .filter(({ id }) => kit.layout.stat(id).widget !== "hidden" && !keywords.includes(id))
    .map((stat) => readingOf(kit, params, shown, stat));
}

/** Its printed keywords that have an icon, for a figure, which has no text to say them. */
export function keywordReadings(kit: Kit, params: View["params"], shown: Shown): Reading[] {
  const keywords = kit.definition(shown.definition)?.keywords ?? [];
  return kit.rules.stats
    .filter(
      ({ id, look }) => keywords.includes(id) && look.icon !== undefined && kit.layout.stat(id).widget !== "hidden",
    )
    .map((stat) => readingOf(kit, params, shown, stat));
}

/** A stat of the holder, or else of the seat's player or the table, or else a param. */
export function numberNamed(view: View, holder: EntityView, name = ""): { entity?: number; value: number } {
  const entity = [holder, ownPlayer(view), view.table].find(
    (each) => each !== undefined && Object.hasOwn(each.stats, name),
  );
  return entity ? { entity: entity.id, value: entity.stats[name] ?? 0 } : { value: view.params[name] ?? 0 };
}

/** Whether it is drawn as that many icons, in a place of its own. Another seat's is a badge. */
export function standsApart(view: View, { widget, entity }: Reading): boolean {
  return (widget === "icons" || widget === "flock") && (entity === view.table.id || entity === ownPlayer(view)?.id);
}

/** Badges and shields come and go with their values. */
export function isWorthShowing(widget: StatWidget, value: number): boolean {
  return value !== 0 || (widget !== "badge" && widget !== "mark" && widget !== "shield");
}
