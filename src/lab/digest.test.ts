import { expect, it } from "vitest";
import { addToDigest, emptyDigest, formatDigest } from "./digest.ts";

type Run = [run: number, outcome: number, turns: number, decisions: number];

function digestOf(...runs: Run[]): string {
  const digest = emptyDigest();
  for (const run of runs) addToDigest(digest, ...run);
  return formatDigest(digest);
}

it("does not depend on the order of the runs", () => {
  expect(digestOf([0, 1, 9, 30], [1, 256, 12, 41])).toBe(digestOf([1, 256, 12, 41], [0, 1, 9, 30]));
});

it("changes with any figure of any run, and when two runs swap results", () => {
  const digests = [
    digestOf([0, 1, 9, 30], [1, 256, 12, 41]),
    digestOf([0, 256, 9, 30], [1, 256, 12, 41]),
    digestOf([0, 1, 10, 30], [1, 256, 12, 41]),
    digestOf([0, 1, 9, 30], [1, 256, 12, 42]),
    digestOf([0, 1, 30, 9], [1, 256, 12, 41]),
    digestOf([1, 1, 9, 30], [0, 256, 12, 41]),
  ];
  expect(new Set(digests).size).toBe(digests.length);
  for (const digest of digests) expect(digest).toMatch(/^[0-9a-f]{32}$/);
});
