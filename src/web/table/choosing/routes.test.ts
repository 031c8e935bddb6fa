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

const onTable = new Set([1, 2, 3, 4]);
const ability = (...picks: Argument[]): Option => ({
  action: { step: 0, type: "do", action: "invoke", picks, ability: 0 },
  preview: [],
});

test("a target that only one of a card's uses has says which is meant", () => {
  const uses = [option("hit", sword, wolf), option("tame", sword, bear)];
  const both = routesOf(uses, onTable);
  const aiming = follow(both, [argumentStep(sword)]);
  expect(aiming.next).toEqual([
    { ...argumentStep(wolf), via: "hit" },
    { ...argumentStep(bear), via: "tame" },
  ]);
  expect(follow(both, [...aiming.taken, argumentStep(bear)]).option).toBe(uses[1]);
});

test("two uses that share a target are asked about first", () => {
  const both = routesOf([option("hit", sword, wolf), option("tame", sword, wolf)], onTable);
  expect(follow(both, [argumentStep(sword)]).next).toEqual([actionStep("hit"), actionStep("tame")]);
});

test("an ability is a step of its own, even where it is all that a card can do", () => {
  const uses = [option("hit", sword, wolf), ability(sword, wolf), ability(bow)];
  const all = routesOf(uses, onTable);
  expect(follow(all, [argumentStep(sword)]).next).toMatchObject([{ via: "hit" }, { type: "ability", index: 0 }]);
  const asked = follow(all, [argumentStep(bow)]);
  expect(asked.option).toBeUndefined();
  expect(follow(all, [...asked.taken, ...asked.next]).option).toBe(uses[2]);
});

test("an optional target is asked for only where there is one to pick", () => {
  const uses = [option("use", sword, null), option("use", bow, null), option("use", bow, wolf)];
  const all = routesOf(uses, onTable);
  expect(follow(all, [argumentStep(sword)]).option).toBe(uses[0]);
  expect(follow(all, [argumentStep(bow)]).next).toEqual([argumentStep(null), argumentStep(wolf)]);
});
