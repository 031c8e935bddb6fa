import { expect, test } from "vitest";
import { numberFormat } from "./numbers.ts";

test("a number is written out in full up to a million million, and in powers of ten from there", () => {
  expect([10.5, 999_999_999_999, 1e12, 1.234e45, -2e300].map(numberFormat("en"))).toEqual([
    "10.5",
    "999,999,999,999",
    "1e12",
    "1.23e45",
    "-2e300",
  ]);
  expect(numberFormat("es")(1.234e45)).toBe("1,23e45");
});
