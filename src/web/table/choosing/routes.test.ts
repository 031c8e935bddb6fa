import { expect, test } from "vitest";
import type { Argument, Option } from "../../../engine/view.types.ts";
import { actionStep, argumentStep, follow, routesOf } from "./routes.ts";

const [sword, bow, wolf, bear] = [{ id: 1 }, { id: 2 }, { id: 3 }, { id: 4 }];
const option = (action: string, ...picks: Argument[]): Option => ({
  action: { step: 0, type: "do", action, picks },
  preview: [],
});
const options = [
  option("use", sword, wolf),
  option("use", sword, bear),
  option("use", bow),
  option("sell", bow),
  option("buy", { definition: "axe" }),
];
const routes = routesOf(options, new Set([1, 2, 3, 4]));

test("a choice starts from a piece, or from a button where the subject is not on the table", () => {
  expect(follow(routes, []).next).toEqual([argumentStep(sword), argumentStep(bow), actionStep("buy")]);
});

test("a card with one use goes straight to its targets", () => {
  const aiming = follow(routes, [argumentStep(sword)]);
  expect(aiming).toMatchObject({ option: undefined, next: [argumentStep(wolf), argumentStep(bear)] });
  expect(follow(routes, [...aiming.taken, argumentStep(bear)]).option).toBe(options[1]);
});

test("a card with two uses asks which", () => {
  expect(follow(routes, [argumentStep(bow)]).next).toEqual([actionStep("use"), actionStep("sell")]);
});
