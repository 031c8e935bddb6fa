import type { GameEvent } from "../../../engine/view.types.ts";
import type { Kit } from "../kit.ts";
import { PASSING_ZONES } from "../layout.ts";
import { showsPieces } from "../placement.ts";

export interface Beat {
  /** Milliseconds after the action. */
  readonly at: number;
  readonly event: GameEvent;
}

export interface Timeline {
  readonly beats: readonly Beat[];
  readonly duration: number;
}

/** A longer chain of events is played faster, to fit. */
const MOST_STEPS = 14;

/** How many steps pass before the next event is shown. */
function stepsFor({ layout, rules }: Pick<Kit, "layout" | "rules">, event: GameEvent): number {
  switch (event.type) {
    case "verb":
      if (rules.verbs.find(({ id }) => id === event.verb)?.look.show === "popup") return 3;
      return (layout.verb(event.verb).motion ?? "none") === "none" ? 0 : 0.6;
    case "move":
      if (PASSING_ZONES.includes(event.to.zone)) return 0.5;
      if (showsPieces(layout.zone(event.to.zone).widget)) return 0.3;
      return showsPieces(layout.zone(event.from.zone).widget) ? 0.2 : 0.06;
    case "remove":
      return layout.zone(event.from.zone).widget === "figures" ? 2 : 0;
    case "shuffle":
      return 0.8;
    case "stat":
      return layout.stat(event.stat).widget === "bar" ? 1.1 : layout.stat(event.stat).widget === "shield" ? 0.7 : 0;
    case "create":
    case "spell":
    case "reveal":
    case "scope":
    case "loop":
    case "end":
      return 0;
  }
}

/** When to show each event. With a `step` of 0 they all come at once. */
export function timelineOf(kit: Pick<Kit, "layout" | "rules">, events: readonly GameEvent[], step: number): Timeline {
  let steps = 0;
  const starts = events.map((event) => {
    const start = steps;
    steps += stepsFor(kit, event);
    return { start, event };
  });
  const scale = step * Math.min(1, MOST_STEPS / Math.max(steps, 1));
  return { beats: starts.map(({ start, event }) => ({ at: start * scale, event })), duration: steps * scale };
}
