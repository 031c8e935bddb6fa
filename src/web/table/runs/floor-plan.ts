// Where a map's rooms and ways are drawn, and which of them can still be reached.
import type { EntityView } from "../../../engine/view.types.ts";
import type { ZoneLayout } from "../../../lang/table/schema.ts";

export interface Room {
  readonly entity: EntityView;
  readonly row: number;
  readonly column: number;
  /** Its middle, as shares of the drawing's width and height. */
  readonly x: number;
  readonly y: number;
  readonly exits: readonly number[];
  readonly visited: boolean;
  /** It is alone on the top row. */
  readonly isGoal: boolean;
}

interface FloorPlan {
  /** From the first row up, each from left to right. */
  readonly rooms: readonly Room[];
  /** The drawing's height, in rows. */
  readonly height: number;
}

/** The goal is drawn large, so it stands this many rows higher, under as many again. */
const GOAL_ROOM = 0.9;

/** From -0.5 to 0.5, and always the same for one place, so that a map does not look ruled. */
function wobble(row: number, column: number): number {
  return ((row * row * 7 + column * 13 + row * column * 5) % 11) / 10 - 0.5;
}

export function floorPlan(entities: readonly EntityView[], layout: ZoneLayout): FloorPlan {
  const read = ({ stats }: EntityView, stat = ""): number => stats[stat] ?? 0;
  const known = entities.filter(({ definition }) => definition !== undefined);
  const rows = Math.max(1, ...known.map((entity) => read(entity, layout.row)));
  const columns = Math.max(1, ...known.map((entity) => read(entity, layout.column)));
  const hasGoal = known.filter((entity) => read(entity, layout.row) === rows).length === 1;
  const height = rows + (hasGoal ? 2 * GOAL_ROOM : 0) + 0.4;
  const rooms = known.map((entity): Room => {
    const [row, column] = [read(entity, layout.row), read(entity, layout.column)];
    const isGoal = hasGoal && row === rows;
    return {
      entity,
      row,
      column,
      isGoal,
      x: isGoal ? 0.5 : (column - 0.5 + wobble(row, column) * 0.14) / columns,
      y: 1 - (row - 0.3 + (isGoal ? GOAL_ROOM : wobble(column, row) * 0.2)) / height,
      exits: (layout.exits ?? []).map((stat) => read(entity, stat)).filter((id) => id > 0),
      visited: read(entity, layout.visited) > 0,
    };
  });
  return { rooms: rooms.sort((first, second) => first.row - second.row || first.column - second.column), height };
}

/** The ids of these rooms, and of all that they lead to. */
export function onwardFrom(rooms: readonly Room[], starts: readonly number[]): Set<number> {
  const found = new Set(starts);
  for (const id of found) for (const exit of rooms.find(({ entity }) => entity.id === id)?.exits ?? []) found.add(exit);
  return found;
}
