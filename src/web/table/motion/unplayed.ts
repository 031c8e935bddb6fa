// The match has already changed, but a number on the table waits for the blow that changes it.
import { createContext, use } from "react";
import type { EntityRef, GameEvent } from "../../../engine/view.types.ts";
import { anchorOf } from "../layout/placement.ts";

/** The events of the latest action that the animation has not reached. */
export const UnplayedContext = createContext<readonly GameEvent[]>([]);

export function useShownStat(entity: number | undefined, stat: string, value: number): number {
  for (const event of use(UnplayedContext)) {
    if (event.type === "stat" && event.entity.id === entity && event.stat === stat) return event.from;
  }
  return value;
}

/** What a zone held before these events. An entity that is put back is only as well known as its event made it. */
export function rewind(
  anchor: string,
  entities: readonly EntityRef[],
  events: readonly GameEvent[],
): readonly EntityRef[] {
  return events.reduceRight((held, event) => {
    if (event.type !== "move" && event.type !== "create" && event.type !== "remove") return held;
    const entered = event.type !== "remove" && anchorOf(event.to) === anchor;
    const kept = entered ? held.filter(({ id }) => id !== event.entity.id) : held;
    if (event.type === "create" || anchorOf(event.from) !== anchor) return kept;
    return [...kept, { ...event.entity, id: event.type === "move" ? event.was : event.entity.id }];
  }, entities);
}

/** How many of each definition a zone held before these events. */
export function rewindCounts(
  anchor: string,
  counts: ReadonlyMap<string, number>,
  events: readonly GameEvent[],
): Map<string, number> {
  const earlier = new Map(counts);
  for (const event of events) {
    if (!("entity" in event) || event.entity.definition === undefined) continue;
    const { definition } = event.entity;
    earlier.set(definition, (earlier.get(definition) ?? 0) - gainOf(anchor, event));
  }
  return earlier;
}

/** By how much an event changes the size of a zone. */
function gainOf(anchor: string, event: GameEvent): number {
  const entered = (event.type === "move" || event.type === "create") && anchorOf(event.to) === anchor;
  const left = (event.type === "move" || event.type === "remove") && anchorOf(event.from) === anchor;
  return Number(entered) - Number(left);
}

export function useShownCount(anchor: string, count: number): number {
  return Math.max(
    0,
    use(UnplayedContext).reduce((shown, event) => shown - gainOf(anchor, event), count),
  );
}
