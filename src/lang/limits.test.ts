// Inputs within the limits that once filled the memory or the stack. tests/limits has the limits themselves.
import { expect, test } from "vitest";
import { readRules } from "./index.ts";
import { GameError } from "./problems.ts";

const problemsOf = (yaml: string) =>
  readRules({ files: { "game.yaml": `format: 1\nflow: win\n${yaml}` }, library: {} }).problems;

test("a chain of values that overflows the stack is a mistake", () => {
  const links = Array.from(
    { length: 999 },
    (_, index) => `  v${index}: ${"(".repeat(9)}v${index + 1}${")".repeat(9)}\n`,
  );
  expect(problemsOf(`values:\n${links.join("")}  v999: 1`)).toMatchObject([
    { message: expect.stringContaining("too deep to follow") },
  ]);
});

test("YAML that never closes is stopped where it gets too deep", () => {
  expect(problemsOf(`help: ${"[".repeat(100_000)}`)).toMatchObject([
    { line: 3, message: "YAML nests at most 50 deep" },
  ]);
});

test("many mistakes on one long line make a short message", () => {
  const problems = problemsOf(`cards: [${"a, ".repeat(5000)}]`);
  expect(problems).toHaveLength(5000);
  expect(new GameError(problems).message.length).toBeLessThan(1_000_000);
  expect(new GameError(problems).message).toMatch(/and 4000 more$/);
});
