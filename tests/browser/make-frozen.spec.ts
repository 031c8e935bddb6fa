// Makes what frozen.spec.ts opens, by using the product as a person would. It is run once for each release that
// changes a stored format, with the next number, and is otherwise no part of the tests:
//   npm run build && FREEZE=2 npx playwright test make-frozen && npm run format
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { zipSync } from "fflate";
import sharp from "sharp";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { launchServer } from "../../src/server/process.testing.ts";
import { serveTable } from "../../src/site/serve.ts";
import { dumpStorage, replaceSave } from "./storage.testing.ts";
import { BUILT_STUDIO, cell, openPanel, settled, test, typeInCell } from "./studio.testing.ts";
import { button, card, closeDialog, hand, radio } from "./table.testing.ts";

const GAME = packagePath("tests", "browser", "relay");

async function changeSettings(page: Page): Promise<void> {
  await radio(page, "Language", "Español").check();
  await radio(page, "Idioma", "English").check();
  await button(page, "Settings").click();
  await page.getByRole("slider", { name: "Sound volume" }).fill("0.35");
  await radio(page, "Sound", "Off").check();
  await radio(page, "Animation", "Fast").check();
  await radio(page, "Reduced motion", "Off").check();
  await radio(page, "Reduced motion", "On").check();
  await closeDialog(page);
}

async function buildDeck(page: Page): Promise<void> {
  await button(page, "Import").click();
  await page.getByRole("dialog").getByRole("textbox").fill("// Für später\n3 Dash");
  await button(page, "Use this list").click();
  await page.locator(".deck-pool").getByRole("button", { name: "Add Trot" }).click();
  await button(page, "My decks").click();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Señor Sprint");
  await button(page, "Save").click();
  await closeDialog(page);
}

async function finishMatch(page: Page): Promise<void> {
  await radio(page, "Player 2", "Easy bot").check();
  await page.getByLabel("Seed").fill("monday");
  await button(page, "Play").click();
  await buildDeck(page);
  await button(page, "Play").click();
  await button(page, "Got it").click();
  await page.getByRole("switch", { name: "Always stop" }).click();
  await card(page, "Dash").click();
  await button(page, "Rest").click();
  await expect(page.locator(".ending h2")).toHaveText("Victory");
  await button(page, "Title screen").click();
}

/** Two people share the screen. Returns the tab's history entry from between their two decks. */
async function halfPlayMatch(page: Page): Promise<unknown> {
  await radio(page, "Player 2", "Person").check();
  await radio(page, "Course", "Hilly").check();
  await page.getByLabel("Seed").fill("tuesday");
  await button(page, "Play").click();
  await expect(page.locator(".deck-play")).toBeVisible();
  await button(page, "Play").click();
  await button(page, "I am Player 2").click();
  const entry = await page.evaluate(() => history.state);
  await button(page, "Play").click();
  await button(page, "I am Player 1").click();
  await card(page, "Dash").click();
  await expect(hand(page)).toHaveCount(2);
  await button(page, "Menu").click();
  await button(page, "Title screen").click();
  await radio(page, "Player 2", "Hard bot").check();
  return entry;
}

async function draftInStudio(page: Page): Promise<void> {
  const files = Object.fromEntries(readdirSync(GAME).map((name) => [name, readFileSync(join(GAME, name))]));
  const buffer = Buffer.from(zipSync(files));
  await page.getByLabel("Open a zip").setInputFiles({ name: "relay.zip", mimeType: "application/zip", buffer });
  await typeInCell(page, cell(page, "Trot", "pace"), "7");
  await button(page, "Project menu").click();
  await page.getByLabel("Name of the game").fill("Night Relay");
  await button(page, "Rename").click();
  await openPanel(page, "Pictures");
  const create = { width: 6, height: 4, channels: 3, background: "teal" } as const;
  const picture = { name: "walk.png", mimeType: "image/png", buffer: await sharp({ create }).png().toBuffer() };
  await page.getByLabel("Add pictures").setInputFiles(picture);
  await expect(page.locator(".st-pictures strong")).toHaveText("Walk");
  await settled(page);
  await openPanel(page, "Playtest");
  await page.getByRole("tab", { name: "Position" }).click();
  await page.getByLabel("Or write steps").fill("raise laps of you by 30");
  await button(page, "Run").click();
  await expect(page.locator(".playtest[aria-busy=false] .playtest-transport")).toHaveText("Step 1 of 1");
  await button(page, "Playtest beside").click();
  await settled(page);
}

if (process.env.FREEZE !== undefined) {
  test("freeze the browser's storage", async ({ page, folderOf }) => {
    expect(process.env.FREEZE, "FREEZE is the number of the folder to make").toMatch(/^[1-9]\d*$/);
    const folder = packagePath("tests", "frozen", process.env.FREEZE, "browser");
    expect(existsSync(folder), `${folder} is frozen, and is never made again`).toBe(false);

    const games = [{ id: "relay", folder: GAME, load: () => loadSources(GAME) }];
    const site = await serveTable({ games, webRoot: packagePath("dist", "web"), studioRoot: BUILT_STUDIO, port: 0 });
    await page.goto(site.url);
    await changeSettings(page);
    await replaceSave(page, "relay", "{ half a save");
    await page.evaluate(() => localStorage.setItem("cardwright.profile.1.relay", "{ half a profile"));
    await page.reload();
    await page.getByRole("alert").getByRole("button", { name: "Close" }).click();
    await finishMatch(page);
    const historyEntry = await halfPlayMatch(page);
    await page.goto(`${site.url}studio/`);
    await draftInStudio(page);
    await site.close();

    // On the same port, since a browser keeps its storage by address.
    const server = await launchServer([GAME, "--data", folderOf({}), "--port", new URL(site.url).port]);
    try {
      await page.goto(`${server.url}?online`);
      await page.getByLabel("Your name").fill("Nörth");
      await button(page, "Invite friends").click();
      await expect(page.getByLabel("Invite link")).toBeVisible();
    } finally {
      await server.stop();
    }

    const dump = { ...(await dumpStorage(page)), historyEntry };
    cpSync(GAME, join(folder, "game"), { recursive: true });
    writeFileSync(join(folder, "storage.json"), JSON.stringify(dump, null, 2));
  });
}
