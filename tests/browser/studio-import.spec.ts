import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { xlsxOf } from "../../src/lang/import/export.ts";
import { packagePath } from "../../src/node/index.ts";
import { BUILT_STUDIO, cell, downloadFrom, openPanel, pagesOf, settled, test, typeInCell } from "./studio.testing.ts";
import { button, expectAccessible } from "./table.testing.ts";

const cardwright = (...args: string[]) =>
  promisify(execFile)(process.execPath, [packagePath("dist", "cli.js"), ...args]);

test("a sheet of 200 names and texts is dealt on the free table and printed, without a rule", async ({
  page,
  host,
}) => {
  const rows = Array.from({ length: 200 }, (_, index) => `Omen ${index},"Foretell ${index}, then rest."\n`);
  const buffer = Buffer.from(`Card name,Rules text\n${rows.join("")}`);
  await page.goto(await host(BUILT_STUDIO));
  await page.getByLabel("Start from a sheet").setInputFiles({ name: "river-omens.csv", mimeType: "text/csv", buffer });
  await expect(page.getByLabel('What "Rules text" means')).toHaveValue("text");
  await expect(page.getByText("New (200)")).toBeVisible();
  await button(page, "Create the game").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("River omens");

  await openPanel(page, "Playtest");
  const table = page.frameLocator(".playtest iframe");
  await table.getByRole("button", { name: "Deal", exact: true }).click();
  await expect(table.getByRole("button", { name: /^Omen (\d+)\..*Foretell \1, then rest\./ })).toHaveCount(5);
  await expect(table.getByRole("button", { name: /^Deck\b.*195/ })).toBeVisible();

  const print = await openPanel(page, "Print");
  await expect(print.getByText("200 cards on 23 pages")).toBeVisible();
  expect(pagesOf((await downloadFrom(button(page, "Download PDF"))).bytes)).toBe(23);

  await test.step("the lab names the cards that it cannot play, and each leads to its row", async () => {
    const measure = await openPanel(page, "Measure");
    await expect(measure).toContainText("Bots cannot play 200 cards");
    await button(page, "Omen 3").click();
    await typeInCell(page, cell(page, "Omen 3", "effect"), "gain 2 points");
    await openPanel(page, "Measure");
    await expect(measure).toContainText("Bots cannot play 199 cards");
    await expect(button(page, "Omen 3")).toHaveCount(0);
  });
});

test("a published sheet is fetched only when asked for, by the studio and by the command", async ({
  page,
  host,
  folderOf,
}) => {
  const path = "/spreadsheets/d/e/2PACX-example";
  const asked: string[] = [];
  const rows = [
    ["Name", "Ability", "Qty"],
    ["Lantern", "Look at a hand.", "2"],
  ];
  const standIn = createServer(async ({ url }, response) => {
    asked.push(url);
    response.setHeader("access-control-allow-origin", "*");
    if (url === `${path}/pub?output=xlsx`) response.end(await xlsxOf(rows));
    else response.setHeader("content-type", "text/html").end("<h1>Sign in</h1>");
  }).unref();
  await once(standIn.listen(0, "127.0.0.1"), "listening");
  const link = `http://127.0.0.1:${standIn.address().port}${path}/pubhtml`;

  await page.goto(await host(BUILT_STUDIO));
  await button(page, /^Start from a Google Sheet/).click();
  await page.getByLabel("The sheet's link").fill(link.replace("example", "private"));
  await button(page, "Fetch").click();
  await expect(page.getByRole("alert")).toContainText("The sheet is not published");
  await page.getByLabel("The sheet's link").fill(link);
  await button(page, "Fetch").click();
  await expect(page.getByLabel('What "Qty" means')).toHaveValue("copies");
  await expectAccessible(page);
  await button(page, "Create the game").click();
  await typeInCell(page, cell(page, "Lantern", "effect"), "draw 1");
  await settled(page);

  rows[1][1] = "=Look at two hands.";
  rows.push(["Harvest", "Reap.", "1"]);
  const panel = await openPanel(page, "Import");
  await expect(button(page, "Refresh from the sheet")).toBeVisible();
  expect(asked).toHaveLength(2);
  await button(page, "Refresh from the sheet").click();
  await expect(panel).toContainText("Imported: 1 new, 1 changed, 0 removed.");
  expect((await downloadFrom(button(page, "Download CSV"))).bytes.toString()).toContain(
    "Lantern,'=Look at two hands.,2,draw 1\r\n",
  );
  const workbook = await downloadFrom(button(page, "Download for Excel"));
  await page
    .getByLabel("Drop a sheet here")
    .setInputFiles({ name: workbook.name, mimeType: "", buffer: workbook.bytes });
  await panel.getByRole("button", { name: "Import", exact: true }).click();
  await expect(panel).toContainText("The game already has all that the sheet has.");

  await button(page, "Project menu").click();
  const files = unzipSync((await downloadFrom(button(page, "Download as a zip"))).bytes);
  expect(strFromU8(files["game.yaml"])).toContain(link);
  const folder = folderOf(files);
  rows.push(["Frost", "Wait.", "3"]);
  await cardwright("check", folder);
  expect(asked).toHaveLength(3);
  await cardwright("import", folder);
  expect(readFileSync(join(folder, "cards.csv"), "utf8")).toContain("Frost,Wait.,3");
  standIn.close().closeAllConnections();
});
