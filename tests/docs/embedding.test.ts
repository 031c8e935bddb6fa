import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { packagePath } from "../../src/node/index.ts";
import { blocksIn, readPage } from "./pages.testing.ts";

const [terminal] = blocksIn(readPage("docs", "embedding.md"), "js");

test("the terminal program plays a duel to its end, and asks again after a wrong answer", () => {
  const lines = execFileSync(process.execPath, ["--input-type=module", "--eval", terminal, "play", "tavern", "seed"], {
    cwd: packagePath(),
    input: `what?\n${"1\n".repeat(500)}`,
    encoding: "utf8",
  }).split("\n");
  expect(lines.filter((line) => line === lines[0]).length).toBeGreaterThan(1);
  expect(lines).toContainEqual(expect.stringMatching(/^ {2}\d\. Play: \w/));
  expect(lines.at(-2)).toMatch(/^You (win|lose) the game\.$/);
});
