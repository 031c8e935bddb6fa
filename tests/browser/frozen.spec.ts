// What each release stored in a browser still opens. The files under tests/frozen are never edited: when a test here
// fails, it is the product that must learn to read them. Each folder has its own game, so no bundled one matters.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { Api } from "../../src/web/online/api.ts";
import { test as onlineTest } from "./online.testing.ts";
import { dumpStorage, loadStorage } from "./storage.testing.ts";
import { BUILT_STUDIO, cell, downloadFrom, openPanel, test } from "./studio.testing.ts";
import { button, card, closeDialog, hand, radio } from "./table.testing.ts";

const FROZEN = packagePath("tests", "frozen");
const formats = readdirSync(FROZEN).filter(
  (name) => /^\d+$/.test(name) && readdirSync(join(FROZEN, name)).includes("browser"),
);

const dialog = (page: Page) => page.getByRole("dialog");
const downloaded = async (page: Page, name: string) => `${(await downloadFrom(button(page, name))).bytes}`;

// The pages are in English only because that was chosen.
test.use({ locale: "es-MX", reducedMotion: "no-preference", tips: true });

for (const format of formats) {
  const game = join(FROZEN, format, "browser", "game");
  const dump = JSON.parse(readFileSync(join(FROZEN, format, "browser", "storage.json"), "utf8"));

  async function open(page: Page, url: string): Promise<void> {
    await loadStorage(page, url, dump);
    await page.goto(url);
  }

  test(`format ${format}: the match under way plays on, and adds to the progress`, async ({ page, serve }) => {
    await open(page, await serve({ game }));
    await button(page, "I am Player 1").click();
    await expect(hand(page)).toHaveCount(2);
    await expect(card(page, "You")).toHaveAccessibleName(/Laps 4\b/);
    await expect(page.getByRole("switch", { name: "Always stop" })).toBeChecked();
    await expect(page.locator(".tip"), "the first tip has been seen").toHaveCount(0);
    await card(page, "Dash").click();
    await button(page, "Rest").click();
    await button(page, "I am Player 2").click();
    await expect(card(page, "Walk")).toBeVisible();
    await expect(page.locator(".tip")).toContainText("This is the last turn.");
    await button(page, "Rest").click();
    await expect(page.locator(".ending")).toContainText(/Player 1 wins.*Hilly.*Laps \(Player 1\)8.*Seed: tuesday/);
    await button(page, "Title screen").click();
    await expect(page.locator(".records")).toHaveText("Wins2Most laps8");
  });

  test(`format ${format}: settings, set-up, progress and history are as they were left`, async ({ page, serve }) => {
    await open(page, await serve({ game }));
    await button(page, "Title screen").click();
    await expect(radio(page, "Player 2", "Hard bot")).toBeChecked();
    await expect(radio(page, "Course", "Hilly")).toBeChecked();
    await expect(radio(page, "Course", "Steep")).toBeDisabled();

    await button(page, "Settings").click();
    await expect(page.getByRole("slider", { name: "Sound volume" })).toHaveValue("0.35");
    await expect(radio(page, "Sound", "Off")).toBeChecked();
    await expect(radio(page, "Animation", "Fast")).toBeChecked();
    await expect(radio(page, "Reduced motion", "On")).toBeChecked();
    await closeDialog(page);

    await button(page, "Progress").click();
    await expect(dialog(page)).toContainText(/Wins1Most laps4Unlocks: 1 of 2/);
    expect(await downloaded(page, "Download the unreadable copy")).toBe("{ half a profile");
    await closeDialog(page);

    await button(page, "History").click();
    await expect(dialog(page)).toContainText(/1 won of 1.*Victory.*Flat.*Person · Easy bot.*Laps: 4.*monday/);
    expect(await downloaded(page, "Download")).toBe("{ half a save");
    await button(page, "Watch the replay").click();
    await page.getByRole("slider").press("End");
    await expect(page.locator(".replay-caption")).toContainText("Player 1 wins");
  });

  test(`format ${format}: the deck builder has its decks, its undo and its typed list`, async ({ page, serve }) => {
    await open(page, await serve({ game }));
    await button(page, "Title screen").click();
    await button(page, "New match").click();
    const rows = page.locator(".deck-row");
    await expect(rows).toContainText([/Dash.*3\/3/, /Trot.*1\/3/]);
    await page.locator(".deck-header").getByRole("button", { name: "Undo" }).click();
    await expect(rows).toHaveText([/Dash/]);
    await button(page, "Import").click();
    await expect(dialog(page).getByRole("textbox")).toHaveValue("// Für später\n3 Dash");
    await closeDialog(page);
    await button(page, "My decks").click();
    await button(page, /^Señor Sprint Deck 4 · Ready to play/).click();
    await expect(rows).toHaveCount(2);

    // A tab that was left between two people's decks.
    await page.evaluate((entry) => history.replaceState(entry, ""), dump.historyEntry);
    await page.reload();
    await button(page, "I am Player 2").click();
    await expect(page.getByRole("heading", { name: "Player 2: your deck" })).toBeVisible();
  });

  test(`format ${format}: the studio has its draft, its picture and its playtest`, async ({ page, host }) => {
    await open(page, await host(BUILT_STUDIO));
    await page.getByRole("link", { name: /^Night Relay/ }).click();
    await expect(cell(page, "Trot", "pace")).toHaveText("7");
    await expect(page.locator(".st-verdict")).toHaveText("No problems");
    await expect(page.locator(".playtest[aria-busy=false] .playtest-transport")).toHaveText("Step 1 of 1");
    await expect(page.frameLocator(".playtest iframe").getByRole("button", { name: /Laps 30/ })).toBeVisible();
    const pictures = await openPanel(page, "Pictures");
    await expect(pictures.locator("img")).toHaveJSProperty("naturalWidth", 6);

    await test.step("and deleting it leaves nothing of it", async () => {
      const project = new URL(page.url()).searchParams.get("project");
      await page.goto(new URL(".", page.url()).href);
      await button(page, "Delete Night Relay").click();
      await button(page, "Delete for good").click();
      await expect(page.getByText("Your games")).toHaveCount(0);
      expect(JSON.stringify(await dumpStorage(page))).not.toContain(project);
    });
  });

  onlineTest(
    `format ${format}: online, the name is remembered and the token holds its seat`,
    async ({ page, launch }) => {
      const { url } = await launch(game);
      const { token } = JSON.parse(
        Object.entries<string>(dump.localStorage).find(([key]) => key.includes(".online."))[1],
      );
      await new Api(url, token).create({ game: "relay", params: {}, seats: ["open", "open"] });
      await loadStorage(page, url, dump);
      await page.goto(`${url}?online`);
      await expect(page.getByLabel("Your name")).toHaveValue("Nörth");
      await page.getByRole("link", { name: /Take your seat$/ }).click();
      await expect(button(page, "Give up your seat")).toBeVisible();
    },
  );
}
