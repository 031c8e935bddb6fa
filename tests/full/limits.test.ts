import { expect, test } from "vitest";
import { LIMITS } from "../../src/lang/limits.ts";
import { runScript } from "./scripts.testing.ts";

test("in a small heap, what passes a limit is refused with its cause, and what is just below a small limit works", () => {
  const { failures, seconds } = runScript("limits.ts", "--quick");
  expect(failures).toEqual([]);
  expect(Object.keys(seconds)).toEqual(expect.arrayContaining(Object.keys(LIMITS).map((limit) => `past ${limit}`)));
});
