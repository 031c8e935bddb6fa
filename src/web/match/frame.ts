import type { EntityView, GameEvent, View } from "../../engine/view.types.ts";
import { withDescendants } from "./entities.ts";

/** All that the table is handed: a view, and the events that led to it. */
export interface Frame {
  /** Counts up from 0, an undo included. */
  readonly serial: number;
  readonly view: View;
  readonly events: readonly GameEvent[];
  readonly entities: ReadonlyMap<number, EntityView>;
  /**
   * Ids change with every move, but a key follows an entity for as long as the seat can.
   * It covers the ids of the last view, of the events and of this view.
   */
  readonly keys: ReadonlyMap<number, number>;
  readonly nextKey: number;
  /** In a replay, the choice that the seat had here, which is left out of the view so that nothing can be played. */
  readonly pastChoice?: View["choice"];
}

/** Whether an event is something done, which has a line in words, and not a change that follows from it. */
export function isDeed({ type }: GameEvent): boolean {
  return type === "verb" || type === "spell" || type === "reveal";
}

export function nextFrame(last: Frame | undefined, view: View, events: readonly GameEvent[]): Frame {
  const keys = new Map([...(last?.keys ?? [])].filter(([id]) => last?.entities.has(id)));
  let nextKey = last?.nextKey ?? 0;
  const keyOf = (id: number): number => {
    const key = keys.get(id) ?? nextKey++;
    keys.set(id, key);
    return key;
  };
  for (const event of events) {
    if (event.type === "move") keys.set(event.entity.id, keyOf(event.was));
    else if (event.type === "create") keyOf(event.entity.id);
  }
  const entities = new Map(withDescendants(view.table).map((entity) => [entity.id, entity]));
  for (const id of entities.keys()) keyOf(id);
  return { serial: last === undefined ? 0 : last.serial + 1, view, events, entities, keys, nextKey };
}
