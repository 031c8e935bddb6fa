import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { createDeckRules } from "../../src/lang/decks/index.ts";
import { readRules } from "../../src/lang/index.ts";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { button, expectAccessible, hand, test } from "./table.testing.ts";

const STACKS = packagePath("games", "stacks");
const { rules } = readRules(await loadSources(STACKS));
const decks = createDeckRules(rules, rules.params);
const [first, second] = decks.ready;

async function enter(page: Page): Promise<void> {
  await page.locator(".title-start").click();
  await expect(page.locator(".deck-play")).toBeVisible();
  await page.mouse.move(0, 0);
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await expect(page.locator(".deck-play")).toBeVisible();
}

const dialog = (page: Page) => page.getByRole("dialog");
const listBox = (page: Page) => dialog(page).getByRole("textbox");
const pool = (page: Page) => page.locator(".deck-pool");
const tiles = (page: Page) => page.locator(".deck-tile");
const undo = (page: Page) => page.locator(".deck-header").getByRole("button", { name: "Undo" }).click();

/** The deck as its list shows it. */
function shown(page: Page): Promise<Record<string, number>> {
  return page
    .locator(".deck-row")
    .evaluateAll((rows) =>
      Object.fromEntries(
        rows.map((row) => [
          row.dataset.card,
          Number.parseInt((row.querySelector(".deck-copies") ?? row).textContent, 10),
        ]),
      ),
    );
}

const expectDeck = (page: Page, deck: object) => expect.poll(() => shown(page)).toEqual(deck);

async function paste(page: Page, text: string): Promise<void> {
  await button(page, "Import").click();
  await listBox(page).fill(text);
  await button(page, "Use this list").click();
}

test.beforeEach(async ({ page, serve }) => {
  await page.goto(await serve({ stacks: STACKS }));
  await enter(page);
});

test("a newcomer's second tap starts a match with a ready deck", async ({ page }) => {
  await expect(page.locator(".deck-shelf").getByRole("button", { pressed: true })).toContainText(first.name.en);
  await expectDeck(page, first.deck);
  await button(page, "Play").click();
  await expect(hand(page).first()).toBeVisible();
});

test("a deck is built by search, filter, click and key, and the rest is filled", async ({ page }) => {
  await button(page, "Clear").click();
  await page.getByRole("searchbox").fill("GÚTTER runt");
  await expect(tiles(page)).toHaveCount(1);
  await pool(page).getByRole("button", { name: "Add Gutter Runt" }).click();
  for (const key of "+++") await page.keyboard.press(key);
  await expect(page.locator(".deck-toast")).toHaveText("A deck holds at most 3 of Gutter Runt.");
  await page.keyboard.press("-");
  await expectDeck(page, { runt: 2 });
  await expect(page.getByRole("img", { name: /Cost 1: 2 cards\. Cost 2: 0 cards/ })).toBeVisible();

  await button(page, "Show all cards").click();
  await page.getByRole("combobox", { name: "Keyword" }).selectOption("Dig");
  await expect(tiles(page).filter({ hasNotText: "Dig" })).toHaveCount(0);
  await tiles(page).first().locator(".deck-face").focus();
  // With no more frames, as on a busy machine, the dialog must still hear the Escape that follows.
  const frames = await page.evaluateHandle(() => requestAnimationFrame);
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }) && null);
  for (const key of ["ArrowRight", "+", "Enter"]) await page.keyboard.press(key);
  await expect(dialog(page).locator(".note", { hasText: /^Dig/ })).toContainText("beneath");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  await frames.evaluate((requestAnimationFrame) => Object.assign(window, { requestAnimationFrame }) && null);
  const digger = await tiles(page).nth(1).getAttribute("data-card");
  await expectDeck(page, { runt: 2, [digger]: 1 });

  // The focus moves on when the row that had it goes.
  await page.locator(`.deck-row[data-card=${digger}] [data-does=remove]`).press("Enter");
  await expect(page.locator(".deck-row[data-card=runt] [data-does=remove]")).toBeFocused();

  await button(page, "Sample hand").click();
  await expect(dialog(page).getByRole("img", { name: /^Gutter Runt\./ })).toHaveCount(2);
  await page.keyboard.press("Escape");
  await button(page, "Fill the rest").click();
  await expect(page.getByText("Ready to play")).toBeVisible();
  expect(decks.check(await shown(page))).toEqual([]);
  expect((await shown(page)).runt).toBeGreaterThanOrEqual(2);
});

test("an illegal deck is refused with every reason", async ({ page }) => {
  const evolutions = decks.parts[1].cards;
  const illegal = { runt: 4, fuse: 5, [evolutions[0]]: 2, [evolutions[1]]: 1 };
  const reasons = decks.check(illegal).map(({ message }) => message);
  expect(reasons).toHaveLength(5);
  await paste(page, decks.write(illegal));
  await button(page, "Play").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText(reasons);
  await button(page, "Keep building").click();
  await expectDeck(page, illegal);
});

test("every replacement can be undone, even after a reload", async ({ page }) => {
  await paste(page, "2 Gutter Runt");
  await page.getByRole("button", { name: second.name.en }).click();
  await button(page, "Random").click();
  await button(page, "Clear").click();
  await reload(page);
  await expectDeck(page, {});
  await undo(page);
  expect(decks.check(await shown(page))).toEqual([]);
  await undo(page);
  await expectDeck(page, second.deck);
  await undo(page);
  await expectDeck(page, { runt: 2 });
  await undo(page);
  await button(page, "Redo").click();
  await expectDeck(page, { runt: 2 });
});

test("an unknown card has its line and a suggestion, and the typed list is never lost", async ({ page }) => {
  const typed = "// <b>mine</b>\n3 Fuse Lighter\n2x Guter Runt";
  await button(page, "Import").click();
  await listBox(page).fill(typed);
  await expect(page.locator(".deck-mistakes li")).toContainText(["Line 3 2x Guter Runt"]);
  await page.keyboard.press("Escape");
  await page.getByRole("combobox", { name: "Language" }).selectOption("es");
  await button(page, "Importar").click();
  await expect(listBox(page)).toHaveValue(typed);
  await reload(page);
  await button(page, "Importar").click();
  await expect(listBox(page)).toHaveValue(typed);
  await button(page, "Usar Gutter Runt").click();
  await button(page, "Usar esta lista").click();
  await expectDeck(page, { fuse: 3, runt: 2 });
  await button(page, "Importar").click();
  await expect(listBox(page)).toHaveValue(typed.replace("Guter", "Gutter"));
});

test("a file is read in any encoding, and takes nothing that was typed", async ({ page }) => {
  const upload = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await button(page, "Import").click();
  await listBox(page).fill("1 Fuse Lighter");
  await upload("photo.png", readFileSync(packagePath("docs", "images", "skirmish-phone.png")).subarray(0, 999));
  await expect(page.getByRole("alert")).toContainText("photo.png cannot be read as text");
  await upload("old.txt", Buffer.from("3 Luciérnaga", "latin1"));
  await expect(listBox(page)).toHaveValue("3 Luciérnaga");
  await upload("wide.txt", Buffer.from("\ufeff2 Luciérnaga\r\n1 Gutter Runt\r\n", "utf16le"));
  await expect(listBox(page)).toHaveValue("2 Luciérnaga\n1 Gutter Runt\n");
  await button(page, "Use this list").click();
  await expectDeck(page, decks.read("2 Glowworm\n1 Gutter Runt").deck);
  await button(page, "Import").click();
  await button(page, "Bring back the earlier list").click({ clickCount: 2 });
  await expect(listBox(page)).toHaveValue("1 Fuse Lighter");
});

test("a deck comes back from its code, its list and its link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: second.name.en }).click();
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Copy the code").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectAccessible(page);
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  expect(decks.read(readFileSync(await download.path(), "utf8"))).toEqual({ deck: second.deck, problems: [] });
  await page.keyboard.press("Escape");
  await button(page, "Clear").click();
  await paste(page, code);
  await expectDeck(page, second.deck);

  await paste(page, "1 Gutter Runt");
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("This deck code is damaged");
  await expectDeck(page, { runt: 1 });
  await page.goto(link);
  await expectDeck(page, second.deck);
  expect(page.url()).not.toContain("deck=");
  await undo(page);
  await expectDeck(page, { runt: 1 });
});

test("decks are saved, renamed, opened and deleted, and one with a card that has left still opens", async ({
  page,
}) => {
  await button(page, "My decks").click();
  await page.getByLabel("Name", { exact: true }).fill("<i>Mine</i>");
  await button(page, "Save").click();
  await page.evaluate(() =>
    localStorage.setItem("cardwright.decks.1/stacks/saved/Old", '{"deck":{"runt":1,"dodo":2}}'),
  );
  await reload(page);
  await button(page, "My decks").click();
  await button(page, /^Old .* 2 no longer in the game$/).click();
  await expect(page.getByRole("heading", { name: "No longer in the game" })).toBeVisible();
  await expectDeck(page, { runt: 1, dodo: 2 });
  await expectAccessible(page);
  await button(page, "Remove dodo").click();
  await expectDeck(page, { runt: 1 });

  await button(page, "My decks").click();
  await button(page, "Rename <i>Mine</i>").click();
  await page.getByLabel("New name").fill("Old");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("Another deck is already called Old.");
  await expectAccessible(page);
  await page.getByLabel("New name").fill("Best");
  await page.keyboard.press("Enter");
  await button(page, "Delete Best").click();
  await dialog(page).getByRole("button", { name: "Undo" }).click();
  await button(page, "Delete Old").click();
  await expect(page.locator(".deck-saved strong")).toHaveText(["Best"]);
  await button(page, /^Best /).click();
  await expectDeck(page, first.deck);
});

test("when storage fails, the builder says so and goes on", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await paste(page, "2 Gutter Runt");
  await expect(page.getByRole("alert")).toContainText("This browser is not keeping your decks");
  await button(page, "Back").click();
  await enter(page);
  await expectDeck(page, { runt: 2 });
  await button(page, "Import").click();
  await expect(listBox(page)).toHaveValue("2 Gutter Runt");
});

test.describe("on a phone, in Spanish", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: "es-ES" });

  test("the builder is accessible, and works by touch", async ({ page }) => {
    await button(page, "Importar").tap();
    await listBox(page).fill("4 Pillo de cloaca\n1 Luciernaca");
    await expect(button(page, "Usar Luciérnaga")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Usar lo que se ha leído").tap();
    await expectAccessible(page);
    await button(page, "Cartas").tap();
    await button(page, "Filtros").tap();
    await button(page, "En el mazo").tap();
    await expect(tiles(page)).toHaveCount(1);
    await button(page, "Quitar Pillo de cloaca").tap();
    await expect(button(page, "Mazo 3/30")).toBeVisible();
    await expectAccessible(page);
    await button(page, /^Pillo de cloaca\./).tap();
    await expect(dialog(page).locator(".note").first()).toBeVisible();
    await expectAccessible(page);
  });
});
