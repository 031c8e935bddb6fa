import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { downloadFrom, openPanel, pagesOf, settled, test } from "./studio.testing.ts";
import { card, centerOf, edit, expectAccessible, start } from "./table.testing.ts";

test("a designer gives cards a face, prints them, and plays with that face", async ({ page, copy, dev, serve }) => {
  const long = `epic,<b>Epic</b>,Épica,1,,,,,,${"On and on. ".repeat(150)},Y más.\n`;
  edit(copy, "cards.csv", (text) => text.replace("color\n", "color,text,text.es\n") + long);
  const yaml = () => readFileSync(join(copy, "game.yaml"), "utf8");
  const before = yaml();
  const studio = await dev(copy);

  const faces = await openPanel(page, "Faces");
  await faces.getByRole("button", { name: "Design a face" }).click();
  const drawing = faces.locator(".faces-card .drawing");
  await expect(drawing).toContainText("Deal 6 damage");
  await faces.getByLabel("Left (mm)").fill("15");
  await faces.getByRole("application").press("Shift+ArrowLeft");
  const [x, y] = await centerOf(faces.locator(".faces-handle").nth(2));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 200, y);
  await page.mouse.up();
  await faces.getByLabel("Word or mark").fill("damage");
  await faces.getByRole("button", { name: "Add icon" }).click();
  await expect(drawing).not.toContainText("damage");
  await settled(page);
  expect(yaml().slice(0, before.length)).toBe(before);
  expect(yaml()).toContain("        name: { at: [15, 4, 45, 9], size: 16 }\n        text: { at: [0, 54,");
  await expectAccessible(page);

  const print = await openPanel(page, "Print");
  await expect(print.getByText("20 cards on 3 pages")).toBeVisible();
  await expect(print.getByRole("button", { name: '<b>Epic</b>: its "text" does not fit' })).toBeVisible();
  await print.getByLabel("Backs").selectOption("long");
  await expect(print.getByText("20 cards on 6 pages")).toBeVisible();
  await expectAccessible(page);
  const pdf = await downloadFrom(print.getByRole("button", { name: "Download PDF" }));
  expect(pagesOf(pdf.bytes)).toBe(6);

  await print.getByLabel("Only those changed").check();
  await expect(print.getByText("No card has changed")).toBeVisible();
  edit(copy, "cards.csv", (text) => text.replace("deal 14", "deal 15"));
  await expect(print.getByText("1 card on 2 pages")).toBeVisible();
  const zip = unzipSync((await downloadFrom(print.getByRole("button", { name: "PNG cards" }))).bytes);
  expect(Object.keys(zip)).toEqual(["heavy.png", "_back.png", "credits.txt"]);
  expect(Buffer.from(zip["heavy.png"]).readUInt32BE(16)).toBe(750);
  await settled(page);

  await start(page, await serve({ skirmish: copy }));
  await studio.close();
  await expect(card(page, "Strike").locator(".declared .drawing")).toHaveText("StrikeDeal 6 .1");
  await expect(card(page, "Strike")).toHaveAccessibleName(/Deal 6 damage/);
});
