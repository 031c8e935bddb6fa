import { expect, it } from "vitest";
import { search } from "./search.ts";

const knob = (value, low, high, decimals = 0) => ({ name: "knob", value, low, high, decimals });
const exactly = (formula) => async (values) => ({ value: formula(...values), interval: [0, 0], runs: 1 });

it("finds the nearest value in few trials", async () => {
  const { best, trials, bracketed } = await search(
    [knob(50, 10, 200)],
    0.5,
    exactly((x) => x / 274.4),
  );
  expect([best.values, bracketed, trials.length < 12]).toEqual([[137], true, true]);
});

it("turns knobs that work against each other each its own way, and leaves an idle one", async () => {
  const knobs = [knob(5, 0, 10), knob(0.5, 0, 1, 1), knob(3, 1, 9)];
  const { best } = await search(
    knobs,
    4,
    exactly((up, down) => up - 10 * down),
  );
  expect(best.values).toEqual([7, 0.3, 3]);
});

it("knows a target that is out of reach", async () => {
  const { best, bracketed } = await search(
    [knob(5, 0, 10)],
    20,
    exactly((x) => x),
  );
  expect([best.values, bracketed]).toEqual([[10], false]);
});
