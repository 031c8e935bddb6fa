// The match has already changed, but a number on the table waits for the blow that changes it.
import { createContext, use } from "react";
import type { GameEvent } from "../../../engine/view.types.ts";
import { anchorOf } from "../placement.ts";

/** The events of the latest action that the animation has not reached. */
export const UnplayedContext = createContext<readonly GameEvent[]>([]);

export function useShownStat(entity: number | undefined, stat: string, value: number): number {
  for (const event of use(UnplayedContext)) {
    if (event.type === "stat" && event.entity.id === entity && event.stat === stat) return event.from;
  }
  return value;
}

export function useShownCount(anchor: string, count: number): number {
  let shown = count;
  for (const event of use(UnplayedContext)) {
    if ((event.type === "move" || event.type === "create") && anchorOf(event.to) === anchor) shown -= 1;
    if ((event.type === "move" || event.type === "remove") && anchorOf(event.from) === anchor) shown += 1;
  }
  return Math.max(shown, 0);
}
