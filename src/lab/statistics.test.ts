import { expect, it } from "vitest";
import { chiSquare, studentQuantile, studentTail, wilsonInterval } from "./statistics.ts";

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [20, 20, 0.8389, 1],
])("gives Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it("gives Pearson's statistic", () => {
  expect(chiSquare([10, 10, 10])).toBe(0);
  expect(chiSquare([5, 8, 9, 8, 10, 20])).toBeCloseTo(13.4);
});

it.each([
  [1, 12.7062],
  [2, 4.3027],
  [5, 2.5706],
  [30, 2.0423],
  [1e6, 1.9612],
])("Student's quantile for %d degrees is %d", (degrees, expected) => {
  expect(studentQuantile(degrees)).toBeCloseTo(expected, 3);
  expect(studentTail(-expected, degrees)).toBeCloseTo(0.05, 4);
});
