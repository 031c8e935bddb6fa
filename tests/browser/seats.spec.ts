import { cpSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { button, card, edit, expectAccessible, ORCHARD, SKIRMISH, test } from "./table.testing.ts";

const PARLEY = packagePath("tests", "browser", "parley");
const FIRST_HAND = /Amber|Agate/i;
const SECOND_HAND = /Beryl|Basalt/i;

function choice(page: Page, group: string, name: string): Locator {
  return page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true });
}

async function startHotSeat(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await choice(page, "Player 2", "Person").check();
  await button(page, "Play").click();
}

/** Waits for the hand-over, finds no card anywhere in the page, and takes the screen. */
async function takeScreen(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("heading", { name: `Pass the screen to ${name}` })).toBeFocused();
  expect(await page.content()).not.toMatch(FIRST_HAND);
  expect(await page.content()).not.toMatch(SECOND_HAND);
  await button(page, `I am ${name}`).click();
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => (localStorage["cardwright.settings.1"] ??= '{"speed":"instant"}')),
);

test("the gallery tells of each game, and of a match under way", async ({ page, serve }) => {
  await page.goto(await serve({ skirmish: SKIRMISH, renamed: PARLEY }));
  await expect(page.getByRole("link", { name: /Skirmish/ })).toContainText(/Three foes.*Win three fights.*Solo/);
  const parley = page.getByRole("link", { name: /Parley/ });
  await expect(parley).toContainText("2–3 playersPlay");
  await parley.click();
  await button(page, "Play").click();
  await button(page, "Beg").click();
  await page.goBack();
  await expect(parley).toContainText("Match under way");
  await expect(page.getByText("Match under way")).toHaveCount(1);
});

test("options follow the language, are remembered, and travel in a link", async ({ page, serve }) => {
  const url = await serve({ parley: PARLEY });
  await page.goto(url);
  await expect(choice(page, "Tongue", "Plain")).toBeChecked();
  await page.getByRole("radio", { name: "Español" }).check();
  await expect(choice(page, "Tongue", "Florid")).toBeChecked();
  await page.getByRole("radio", { name: "English" }).check();
  await choice(page, "Full purse", "On").check();
  await choice(page, "Players", "3").check();
  await page.reload();
  await button(page, "Play").click();
  await expect(card(page, "Player 3")).toHaveAccessibleName(/Coins 10\./);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject();
  });
  await button(page, "Menu").click();
  await button(page, "Copy a link to this seed").click();
  const link = await page.getByText(/Copy this link/).innerText();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link.slice(link.indexOf("http")).replace("plain", "florid"));
  await expect(choice(page, "Full purse", "On")).toBeChecked();
  await expect(choice(page, "Players", "3")).toBeChecked();
  await expect(choice(page, "Tongue", "Florid")).toBeChecked();
});

for (const [strength, coins] of [
  ["Easy", 3],
  ["Normal", 2],
  ["Hard", 5],
] as const) {
  test(`the game's ${strength} bot takes the first seat, and keeps it after a reload`, async ({ page, serve }) => {
    await page.goto(await serve({ parley: PARLEY }));
    await choice(page, "Player 1", `${strength} bot`).check();
    await expect(choice(page, "Player 2", "Person")).toBeChecked();
    await button(page, "Play").click();
    await expect(button(page, "Beg")).toBeVisible();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(card(page, "Player 1")).toHaveAccessibleName(new RegExp(`Coins ${coins}\\.`));
    await expect(card(page, "Beryl")).toBeVisible();
    expect(await page.content()).not.toMatch(FIRST_HAND);
    await button(page, "Hint").click();
    await expect(page.getByText("Hint: Trade")).toBeVisible();
  });
}

test("a game that names no bots is played by search, and its moves are told", async ({ page, serve }) => {
  await page.goto(await serve({ orchard: ORCHARD }));
  await choice(page, "Player 2", "Easy bot").check();
  await button(page, "Settings").click();
  await choice(page, "Animation", "Normal").check();
  await button(page, "Close").click();
  await button(page, "Play").click();
  await button(page, "Rest").click();
  await expect(page.getByText("Player 2 is thinking…")).toBeVisible();
  await expect(page.locator(".remark", { hasText: /Player 2 (earns|grows)/ })).toBeVisible();
});

test("two people never see each other's cards, across a choice and a reload", async ({ page, serve }) => {
  await startHotSeat(page, await serve({ parley: PARLEY }));
  await takeScreen(page, "Player 1");
  await button(page, "Beg").click();
  await button(page, "Press").click();
  // Left open, this would be the first thing that the next person read.
  await page.keyboard.press("l");
  await expect(page.getByRole("region", { name: "Since your last move" })).toContainText("Player 1 earns 1 coin");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await takeScreen(page, "Player 2");
  await expect(button(page, "Undo")).toBeDisabled();

  await page.reload();
  await takeScreen(page, "Player 2");
  expect(await page.content()).not.toMatch(FIRST_HAND);
  await card(page, "Beryl").click();
  await expect(page.getByRole("log")).toContainText("You palm Beryl");
  await takeScreen(page, "Player 1");
  await button(page, "Log").click();
  await expect(page.getByRole("dialog")).toContainText("Player 2 palms a card");
  expect(await page.content()).not.toMatch(SECOND_HAND);
  await button(page, "Close").click();

  await button(page, "Haggle").click();
  await takeScreen(page, "Player 2");
  await button(page, "Trade").click();
  await expect(page.getByRole("heading", { name: "Player 2 wins" })).toBeVisible();
  await expect(page.locator(".results div")).toHaveText(["Coins (Player 1)3", "Coins (Player 2)5"]);
  await button(page, "Menu").click();
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toContainText("Player 2 wins");
  await expect(page.getByRole("dialog")).not.toContainText("won of");
});

test("where nothing is hidden, the table turns to the next person by itself", async ({ page, serve }, {
  outputDir,
}) => {
  cpSync(PARLEY, outputDir, { recursive: true });
  edit(outputDir, "game.yaml", (text) => text.replaceAll(", seen: controller", ""));
  await startHotSeat(page, await serve({ open: outputDir }));
  await button(page, "Haggle").click();
  await expect(page.getByText("Player 2, your move")).toBeVisible();
  await expect(card(page, "Player 1")).toHaveAccessibleName(/Coins 2\./);
});

test("a word list that does not arrive is reported, and the save waits for it", async ({ page, serve }) => {
  await page.goto(`${await serve({ words: packagePath("games", "lexicon") })}?seed=tuesday`);
  await page.route("**/words/english.txt", (route) => route.abort(), { times: 1 });
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("The word list could not be loaded");
  await page.route(
    "**/words/english.txt",
    (route) =>
      expect(page.getByText("Loading the word list…"))
        .toBeVisible()
        .then(() => route.continue()),
    { times: 1 },
  );
  await button(page, "Play").click();
  await expect(button(page, "Menu")).toBeVisible();

  await page.route("**/words/english.txt", (route) => route.fulfill({ body: "<h1>Log in</h1>" }), { times: 1 });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The word list could not be loaded");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await expect(page.getByText(/^Hint: [A-Z]{3,}$/)).toBeVisible();
});

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test(`set-up, hand-over and a shared ending are accessible at ${viewport.width} px`, async ({ page, serve }) => {
    await page.setViewportSize(viewport);
    await page.goto(await serve({ parley: PARLEY }));
    await choice(page, "Players", "3").check();
    await choice(page, "Player 3", "Person").check();
    await expectAccessible(page);
    await button(page, "Play").click();
    await takeScreen(page, "Player 1");
    await expect(button(page, "Trade")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Trade").click();
    await expect(page.getByText("Player 2 earns 2 coins").and(page.locator(".missed li"))).toBeVisible();
    await expectAccessible(page);
    await takeScreen(page, "Player 3");
    await button(page, "Trade").click();
    await expect(page.getByRole("heading", { name: "Player 3 wins" })).toBeVisible();
    await expectAccessible(page);
  });
}
