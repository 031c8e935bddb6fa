import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { replaceSave } from "./storage.testing.ts";
import { button, card, followHints, hand, labels, start, test } from "./table.testing.ts";

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function importSave(page: Page, save: string): Promise<void> {
  await button(page, "Menu").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import save").click()]);
  await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(save) });
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a reload in the middle of a reward returns to the same three cards", async ({ page, skirmish }) => {
  await start(page, skirmish);
  const offer = page.locator(".offer .piece");
  await followHints(page, offer);
  const offered = await labels(offer);
  expect(new Set(offered).size).toBe(3);
  await page.reload();
  await expect(offer).toHaveCount(3);
  expect(await labels(offer)).toEqual(offered);
  await offer.last().click();
  await expect(button(page, "Deck: 11")).toBeVisible();
  await expect(card(page, "Knight")).toBeVisible();
});

test("an exported save is imported, and a broken one changes nothing", async ({ page, skirmish }) => {
  await start(page, skirmish);
  await card(page, "Strike").click();
  await button(page, "Menu").click();
  const save = await download(page, "Export save");
  await button(page, "Close").click();
  await button(page, "End turn").click();

  await importSave(page, save.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("That save could not be opened.");
  await expect(hand(page)).toHaveCount(5);
  await importSave(page, save);
  await expect(hand(page)).toHaveCount(4);
  await expect(card(page, "You")).toHaveAccessibleName(/Health 50 of 50/);
});

test("a damaged save is reported, and survives a new match", async ({ page, skirmish }) => {
  await start(page, skirmish);
  await replaceSave(page, "skirmish", "{ half a save");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be opened, and is kept");
  await button(page, "Play").click();
  await button(page, "Menu").click();
  await button(page, "History").click();
  expect(await download(page, "Download")).toBe("{ half a save");
});

test("when storage fails the table says so and plays on", async ({ page, skirmish }) => {
  await page.addInitScript(() => {
    const refuse = (): never => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = refuse;
  });
  await start(page, skirmish);
  await expect(page.getByRole("alert")).toContainText("This browser cannot save");
  await card(page, "Strike").click();
  await expect(card(page, "Blob")).toHaveAccessibleName(/Health 18 of 24/);
});

test("a link to another seed does not replace the match under way", async ({ page, skirmish }) => {
  await start(page, skirmish);
  await card(page, "Strike").click();
  await page.goto(`${skirmish}?seed=other`);
  await expect(page.getByLabel("Seed")).toHaveValue("other");
  await page.mouse.click(20, 20);
  await expect(card(page, "Blob")).toHaveAccessibleName(/Health 18 of 24/);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily seed follows the UTC date", async ({ page, skirmish }) => {
    await page.clock.setFixedTime("2030-03-01T23:30:00Z");
    await page.goto(skirmish);
    await button(page, "Daily seed").click();
    await button(page, "Menu").click();
    await expect(page.getByRole("dialog")).toContainText("Seed: daily-2030-03-01");
  });
});

test("cards make a sound until it is muted, and the mute is remembered", async ({ page, skirmish }) => {
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => document.body.setAttribute("data-heard", "");
  });
  await start(page, skirmish);
  await expect(page.locator("body[data-heard]")).toHaveCount(1);
  await button(page, "Sound").click();
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await followHints(page, page.locator(".offer"));
  await expect(page.locator("body[data-heard]")).toHaveCount(0);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the table and the game are in Spanish, until the switch says otherwise", async ({ page, skirmish }) => {
    await start(page, skirmish);
    await expect(page).toHaveTitle("Escaramuza");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.getByText("Combate 1 de 3")).toBeVisible();
    await expect(card(page, "Golpe")).toContainText("Inflige 6 de daño");
    await button(page, "Terminar turno").click();
    await button(page, "Registro").click();
    await expect(page.getByRole("dialog")).toContainText("Mancha");
    await button(page, "Cerrar").click();

    await button(page, "Menú").click();
    await page.getByRole("radio", { name: "English" }).check();
    await page.reload();
    await expect(button(page, "End turn")).toBeVisible();
  });
});
