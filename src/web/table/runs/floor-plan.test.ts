import { expect, test } from "vitest";
import { floorPlan, onwardFrom } from "./floor-plan.ts";

const room = (id: number, row: number, column: number, way = 0) => ({
  id,
  definition: "room",
  stats: { row, column, way },
  zones: {},
});
const { rooms } = floorPlan([room(5, 3, 1), room(2, 1, 2, 4), room(1, 1, 1, 3), room(3, 2, 1, 5), room(4, 2, 2, 5)], {
  row: "row",
  column: "column",
  exits: ["way"],
});

test("rooms are read from the bottom left, and a lone one at the top is the goal, in the middle", () => {
  expect(rooms.map(({ entity, isGoal }) => `${entity.id}${isGoal ? "!" : ""}`)).toEqual(["1", "2", "3", "4", "5!"]);
  expect(rooms.at(-1)?.x).toBe(0.5);
  for (const { x, y } of rooms) expect(Math.min(x, y, 1 - x, 1 - y)).toBeGreaterThan(0);
});

test("only what a room leads to lies onward from it", () => {
  expect([...onwardFrom(rooms, [2])]).toEqual([2, 4, 5]);
});
