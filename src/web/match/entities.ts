import type { Argument, EntityView, View, ZoneView } from "../../engine/view.types.ts";

/** The entity, and all that its zones hold at any depth. */
export function withDescendants(entity: EntityView): EntityView[] {
  return [entity, ...Object.values(entity.zones).flatMap(({ entities }) => entities.flatMap(withDescendants))];
}

export function playersOf(view: View): readonly EntityView[] {
  return view.table.zones.players?.entities ?? [];
}

export function ownPlayer(view: View): EntityView | undefined {
  return playersOf(view).find(({ seat }) => seat === view.seat);
}

/** The player's own zone of that name, or else the table's. */
export function zoneNamed(view: View, id: string): { holder: EntityView; zone: ZoneView } | undefined {
  const holder = [ownPlayer(view), view.table].find((each) => each?.zones[id] !== undefined);
  const zone = holder?.zones[id];
  return holder && zone && { holder, zone };
}

/** The chance that the top entity of a zone whose order is secret has this definition. */
export function chanceOnTop(zone: ZoneView, definition: string): number {
  const top = zone.entities.at(-1);
  if (top?.definition !== undefined) return top.definition === definition ? 1 : 0;
  // A card whose position is known, and is not the top, cannot be the one.
  const placed = zone.entities.filter((entity) => entity.definition === definition).length;
  const unplaced = zone.entities.filter((entity) => entity.definition === undefined).length;
  return unplaced === 0 ? 0 : ((zone.contents?.[definition] ?? 0) - placed) / unplaced;
}

export function idOf(argument: Argument | undefined): number | undefined {
  return typeof argument === "object" ? argument?.id : undefined;
}

/** Undefined for anything but a player. */
export function seatOf(argument: Argument): number | undefined {
  return typeof argument === "object" && argument !== null && "seat" in argument ? argument.seat : undefined;
}
