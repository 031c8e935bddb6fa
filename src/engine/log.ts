import type { GameEvent } from "./view.types.ts";

const LOG_LENGTH = 200;
const LOGGED: readonly GameEvent["type"][] = ["verb", "spell", "scope", "loop", "end"];

/** A view's log, after these events. */
export function extendLog(log: readonly GameEvent[], events: readonly GameEvent[]): GameEvent[] {
  return [...log, ...events.filter(({ type }) => LOGGED.includes(type))].slice(-LOG_LENGTH);
}
