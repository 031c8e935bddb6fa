// Most stats are 0 and most zones are empty. A view is made without them, which halves a server's work, and filled out to be read.
import type { Rules } from "../lang/rules/rules.ts";
import type { EntityView, View, ZoneView } from "./view.types.ts";

export interface LeanEntity extends Omit<EntityView, "stats" | "zones"> {
  readonly stats?: EntityView["stats"];
  readonly zones?: Readonly<Record<string, LeanZone>>;
}

export interface LeanZone extends Omit<ZoneView, "entities"> {
  readonly entities: readonly LeanEntity[];
}

export interface LeanView extends Omit<View, "table"> {
  readonly table: LeanEntity;
}

function own<Value>(values: Readonly<Record<string, Value>> | undefined, id: string): Value | undefined {
  return values && Object.hasOwn(values, id) ? values[id] : undefined;
}

/** With every stat and zone that each entity's kind has. */
export function filledOut(rules: Rules, table: LeanEntity): EntityView {
  const widestFirst = rules.stats.toSorted((a, b) => b.kinds.length - a.kinds.length);
  const ofKind = (fields: readonly { id: string; kinds: readonly string[] }[], kind: string): string[] =>
    fields.filter(({ kinds }) => kinds.includes(kind)).map(({ id }) => id);
  const known = new Map<string, [stats: string[], zones: string[]]>();
  function fill(entity: LeanEntity): EntityView {
    const { kind = "" } = entity;
    const fields = known.get(kind) ?? [ofKind(widestFirst, kind), ofKind(rules.zones, kind)];
    known.set(kind, fields);
    const stats = fields[0].map((id) => [id, own(entity.stats, id) ?? 0]);
    const zones = fields[1].map((id) => {
      const zone = own(entity.zones, id);
      return [id, { ...zone, entities: zone?.entities.map(fill) ?? [] }];
    });
    return { ...entity, stats: Object.fromEntries(stats), zones: Object.fromEntries(zones) };
  }
  return fill(table);
}
