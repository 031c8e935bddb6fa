import { appendFileSync, copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { button, card, edit, hand, start, test } from "./table.testing.ts";

test("a row added to cards.csv is a working card, and its markup stays text", async ({ page, serve, copy }) => {
  const name = "<img src=x><b>Zap</b>";
  appendFileSync(join(copy, "cards.csv"), `zap,${name},Chispa,0,40,,deal 9 to enemy\n`);
  await start(page, await serve({ copy }));
  const zap = card(page, name);
  await expect(zap.locator(".card-name")).toHaveText(name);
  await expect(zap).toContainText("Deal 9 damage");
  await expect(page.locator("img, b")).toHaveCount(0);
  await zap.click();
  await expect(card(page, "Blob")).toHaveAccessibleName(/Health 15 of 24/);

  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Español" }).check();
  await button(page, "Cerrar").click();
  await expect(card(page, "Chispa")).toContainText("Inflige 9 de daño");
});

test("a colour cannot carry CSS, and a game's own picture is shown", async ({ page, serve, copy }) => {
  copyFileSync(packagePath("src", "web", "favicon.svg"), join(copy, "my blob.svg"));
  edit(copy, "enemies.yaml", (text) => text.replace(/color: .*/, 'color: "url(x.png)"\n  image: my blob.svg'));
  await start(page, await serve({ copy }));
  await expect(page.locator('[style*="x.png"]')).toHaveCount(0);
  await expect(card(page, "Blob").locator("img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("a reload shows a mistake with its place, and a match keeps the rules it began with", async ({
  page,
  serve,
  copy,
}) => {
  await start(page, await serve({ copy }));
  edit(copy, "cards.csv", (text) => text.replace("deal 6", "dael 7"));
  await page.reload();
  await expect(page.locator("pre")).toContainText(/cards\.csv:2:\d+: error: unknown verb "dael"/);

  edit(copy, "cards.csv", (text) => text.replace("dael", "deal"));
  await button(page, "Reload").click();
  await expect(page.getByRole("alert")).toContainText("The game has changed");
  await expect(card(page, "Strike")).toContainText("Deal 6 damage");
  await button(page, "Menu").click();
  await button(page, "Title screen").click();
  await button(page, "New match").click();
  await expect(hand(page)).toHaveCount(5);
  await expect(page.locator(".fan")).not.toContainText("Deal 6 damage");
});

test("the script that a match of Skirmish loads is under 350 KB gzipped", async ({ page, skirmish }) => {
  const scripts = new Set<string>();
  page.context().on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith(".js")) scripts.add(pathname);
  });
  await start(page, skirmish);
  await page.keyboard.press("h");
  await expect(page.locator("[data-hinted=true]")).toBeVisible();
  expect(scripts).toContain("/bot-worker.js");
  const sizes = [...scripts].map((file) => gzipSync(readFileSync(packagePath("dist", "web", file))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(350_000);
});
