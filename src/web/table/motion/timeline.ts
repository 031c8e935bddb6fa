import type { GameEvent } from "../../../engine/view.types.ts";
import type { Kit } from "../kit.ts";
import { PASSING_ZONES, type StatWidget, type ZoneWidget } from "../layout/layout.ts";
import { showsPieces } from "../layout/placement.ts";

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
/** Each figure that takes a turn adds this many, so that it can be followed. So does a trick that is taken, thrice. */
const STEPS_A_TURN = 5;

/** The widgets of the zones that an event takes an entity from and to. */
function widgetsOf({ layout }: Pick<Kit, "layout">, event: GameEvent | undefined): ZoneWidget[] {
  if (event === undefined || !("entity" in event) || event.type === "stat" || event.type === "reveal") return [];
  const zones = [event.type === "create" ? [] : event.from, event.type === "remove" ? [] : event.to].flat();
  return zones.map(({ zone }) => layout.zone(zone).widget);
}

/** Whether it is a zone of the table or of a player. Any other is drawn on its entity, and arrives with it. */
function hasPlace({ zones }: Kit["rules"], zone: string): boolean {
  return zones.some(({ id, kinds }) => id === zone && (kinds.includes("table") || kinds.includes("player")));
}

const STAT_STEPS: Partial<Record<StatWidget, number>> = { bar: 1.1, shield: 0.7, icons: 1, flock: 1 };

/** How many steps pass before the next event is shown. */
function stepsFor(
  kit: Pick<Kit, "layout" | "rules">,
  event: GameEvent,
  next: GameEvent | undefined,
  endsTrick: boolean,
): number {
  const { layout, rules } = kit;
  const widgets = widgetsOf(kit, event);
  const { factors = [], total } = rules.about.table.scoreboard ?? {};
  if (event.type === "stat" && event.stat === total && event.to > 0) return 2;
  if (event.type === "stat" && factors.includes(event.stat)) return event.from > 0 && event.to > 0 ? 1 : 0;
  // A whole trick lies there long enough to be read, and then goes as one.
  if (widgets[1] === "trick") return endsTrick ? STEPS_A_TURN : 1;
  if (widgets[0] === "trick") return widgetsOf(kit, next)[0] === "trick" ? 0 : 1.4;
  // A picker's cards leave it together.
  if (widgets[0] === "picker") return 0.12;
  if (widgets.includes("spotlight")) return 1;
  if (event.type === "create" && !hasPlace(rules, event.to.zone)) return 0;
  // Cards that enter or leave a tally together are one step.
  if (widgets.includes("tally"))
    return next?.type === event.type && widgetsOf(kit, next).join() === widgets.join() ? 0 : 1;
  switch (event.type) {
    case "verb":
      if (next?.type === "stat" && factors.includes(next.stat)) return 0.2;
      if (rules.verbs.find(({ id }) => id === event.verb)?.look.show === "popup") return 3;
      if (layout.verb(event.verb).motion === "turn") return 1.8;
      return (layout.verb(event.verb).motion ?? "none") === "none" ? 0 : 0.6;
    case "move":
      if (widgets[0] === "figures" && widgets[1] === "hidden") return 2;
      if (PASSING_ZONES.includes(event.to.zone)) return 0.5;
      if (showsPieces(layout.zone(event.to.zone).widget)) return 0.3;
      return showsPieces(layout.zone(event.from.zone).widget) ? 0.2 : 0.06;
    case "remove":
      return layout.zone(event.from.zone).widget === "figures" ? 2 : 0;
    case "shuffle":
      return layout.zone(event.zone.zone).widget === "tally" ? 1 : 0.8;
    case "stat":
      return STAT_STEPS[layout.stat(event.stat).widget] ?? 0;
    case "create":
      return widgets[0] === "figures" ? 0.6 : 0;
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
  const endsTrick = events.some((event) => event.type !== "create" && widgetsOf(kit, event)[0] === "trick");
  let steps = 0;
  const starts = events.map((event, index) => {
    const start = steps;
    steps += stepsFor(kit, event, events[index + 1], endsTrick);
    return { start, event };
  });
  const turns = events.filter((event) => event.type === "verb" && kit.layout.verb(event.verb).motion === "turn");
  const scale =
    step * Math.min(1, (MOST_STEPS + STEPS_A_TURN * (turns.length + (endsTrick ? 3 : 0))) / Math.max(steps, 1));
  return { beats: starts.map(({ start, event }) => ({ at: start * scale, event })), duration: steps * scale };
}
