import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/lang/limits.ts";
import { packagePath } from "../../src/node/index.ts";

test("in a small heap, what passes a limit is refused with its cause, and what is just below a small limit works", () => {
  const command = ["--max-old-space-size=512", "--import", "tsx", packagePath("scripts", "limits.ts"), "--quick"];
  const { failures, seconds } = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
  expect(failures).toEqual([]);
  expect(Object.keys(seconds)).toEqual(expect.arrayContaining(Object.keys(LIMITS).map((limit) => `past ${limit}`)));
});
