// A page that meets what a later release has stored, as an old tab or an old copy of a site does, leaves it alone.
import { expect, type Page } from "@playwright/test";
import { dumpStorage, replaceSave } from "./storage.testing.ts";
import { BUILT_STUDIO, cell, settled, test, typeInCell } from "./studio.testing.ts";
import { button, edit, hand, loseOnPurpose, start } from "./table.testing.ts";

/** As a later release does in another tab. It has to wait until this page lets go. */
function upgrade(page: Page, database: string): Promise<void> {
  return page.evaluate(async (name) => {
    const request = indexedDB.open(name, 1000);
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    request.result.close();
  }, database);
}

test("a later save, profile and setting outlast a whole match", async ({ page, serve, copy }) => {
  edit(copy, "game.yaml", (text) => `${text}\nprofile: { records: { matches: { name: Matches } } }\n`);
  const url = await serve({ copy });
  await start(page, url);
  const [save, profile] = ['{"format":1000}', '{"type":"profile","format":1000,"game":"skirmish"}'];
  await replaceSave(page, "skirmish", save);
  await page.evaluate((profile) => {
    localStorage["cardwright.profile.1.skirmish"] = profile;
    localStorage["cardwright.settings.1"] = '{"tips":false,"speed":"warp","contrast":"high"}';
  }, profile);

  await start(page, url);
  await expect(page.getByRole("alert")).toContainText("A newer version of Cardwright has saved here");
  await page.keyboard.press("m");
  await loseOnPurpose(page);
  await expect(page.getByRole("alert")).toContainText("Your stored progress is from a newer version");
  const { localStorage, indexedDB } = await dumpStorage(page);
  expect(indexedDB.cardwright.stores.saves.records).toEqual([{ key: "skirmish", value: save }]);
  expect(localStorage["cardwright.profile.1.skirmish"]).toBe(profile);
  expect(localStorage["cardwright.settings.1"]).toBe('{"tips":false,"speed":"warp","contrast":"high","muted":true}');
  expect(localStorage, "tips are still off").not.toHaveProperty(["cardwright.tips.1.skirmish"]);
});

test("the table and the studio let a later release have their databases, and say so", async ({
  page,
  skirmish,
  host,
}) => {
  await start(page, skirmish);
  await upgrade(page, "cardwright");
  await button(page, "End turn").click();
  await expect(page.getByRole("alert")).toContainText("A newer version of Cardwright has saved here");
  await expect(hand(page)).toHaveCount(5);

  await page.goto(`${await host(BUILT_STUDIO)}?copy=skirmish`);
  await settled(page);
  await upgrade(page, "cardwright-studio");
  await typeInCell(page, cell(page, "Strike", "cost"), "9");
  await expect(page.getByRole("alert")).toContainText("a newer version of Cardwright has saved here");
  await expect(button(page, "Download as a zip")).toBeVisible();
});
