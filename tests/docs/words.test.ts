import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { blocksIn, readPage } from "./pages.testing.ts";

test("the word game on the page passes the scenario on the page", () => {
  const [game = "", scenario = ""] = blocksIn(readPage("docs", "words.md"), "yaml");
  const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "tests"));
  writeFileSync(join(folder, "game.yaml"), game);
  writeFileSync(join(folder, "tests", "words.yaml"), scenario);
  expect(cardwrightJson(["test", folder, "--only", "words.yaml"]).json).toMatchObject({ ok: true, passed: 1 });
});
