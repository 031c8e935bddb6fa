import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { replayMatch } from "../../src/engine/index.ts";
import { button, card, start, test } from "./table.testing.ts";

test("a save made in the browser replays in Node to the same hash", async ({ page, skirmish }) => {
  await start(page, skirmish);
  await card(page, "Strike").click();
  // The third hand comes after a reshuffle.
  await button(page, "End turn").click();
  await button(page, "End turn").click();
  await button(page, "Menu").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export save").click()]);
  const save = readFileSync(await file.path(), "utf8");
  const match = replayMatch(save);
  expect(match.history.length).toBe(3);
  expect(match.hash()).toBe(JSON.parse(save).hash);
  expect(match.save()).toBe(save);
});
