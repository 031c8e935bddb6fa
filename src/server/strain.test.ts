import { expect, test } from "vitest";
import { Metrics } from "./metrics.ts";
import { watchStrain } from "./strain.ts";

test("a process is strained for the second after one that was both busy and crowded", () => {
  let [now, active] = [0, 0];
  const isStrained = watchStrain({ now: () => now }, new Metrics(), () => active);
  const second = (moves, busy) => {
    for (let move = 1; move < moves; move++) isStrained();
    now += 1000;
    active += busy * 1000;
    return isStrained();
  };
  expect([second(500, 0.5), second(500, 0.95), second(500, 0.6), second(3, 1)]).toEqual([false, true, false, false]);
});
