import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { test as base, button, card, centerOf, edit, expectAccessible, labels } from "./table.testing.ts";

const HAND =
  "[king_spades, king_hearts, nine_diamonds, seven_clubs, five_clubs, four_hearts, three_spades, two_diamonds]";

/** Opens a copy of Ante that runs these steps once the first hand is dealt. */
const test = base.extend<{ open(steps: string): Promise<void> }>({
  open: async ({ page, serve }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
    cpSync(packagePath("games", "ante"), folder, { recursive: true });
    await use(async (steps) => {
      edit(folder, "game.yaml", (text) =>
        text
          .replace("antes: 8", "antes: 1")
          .replace("search:300", "greedy")
          .replace("        refill\n", `        refill\n        if cleared = 0\n          ${steps}\n`),
      );
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`${await serve({ ante: folder })}?seed=friday`);
      await page.locator(".title-start").click();
      await page.mouse.move(0, 0);
      await expect(page.locator(".picker .piece").first()).toBeVisible();
    });
    rmSync(folder, { recursive: true, force: true });
  },
});

const dealing = (charms: string): string => `remove hand; create ${HAND} in hand; create [${charms}] in bag`;
const names = async (pieces: Locator): Promise<unknown[]> =>
  (await labels(pieces)).map((label) => label?.split(".")[0]);

/** By its left edge, since the next card may overlap it. */
async function pick(page: Page, ...cards: string[]): Promise<void> {
  for (const name of cards) await card(page, name).click({ position: { x: 12, y: 30 } });
}

async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [await centerOf(from), await centerOf(to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await page.mouse.up();
}

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test(`a hand is named, scored step by step and spent in the shop, at ${viewport.width} px`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize(viewport);
    await open(dealing("black_cat, lucky_penny"));
    await pick(page, "King of spades", "King of hearts");
    await expect(page.locator(".score-subject")).toHaveText("Pair Level 1");
    await expect(page.locator(".score-factors")).toHaveText("10 chips×2 mult");

    // Moving a charm keeps the selection, and is undone in one go.
    const charms = page.locator(".slots .piece");
    await drag(page, charms.first(), charms.last());
    await expect.poll(() => names(charms)).toEqual(["Lucky penny", "Black cat"]);
    await button(page, "Undo").click();
    await expect.poll(() => names(charms)).toEqual(["Black cat", "Lucky penny"]);
    await charms.first().press("Shift+ArrowRight");
    await expect(card(page, "Black cat")).toBeFocused();
    await expectAccessible(page);

    await button(page, "Play").click();
    await expect(page.locator(".score-total")).toHaveText("Score 540 / 300");
    await expect(page.locator(".score-steps li")).toHaveText([
      /King of spades \+10 chips/,
      /King of hearts \+10 chips/,
      "Lucky penny +4 mult",
      "Black cat ×3 mult",
    ]);
    await button(page, /^Cash out \+6 coins/).click();
    await expect(page.locator(".ware")).toHaveCount(4);
    await expectAccessible(page);

    await card(page, "Black cat").click();
    await button(page, "Sell +5 coins").click();
    await page.locator(".ware", { hasText: "Lesson" }).getByRole("button").click();
    await expect(page.locator(".shop-sign p")).toHaveText("12 coins");
    await button(page, "Hands").click();
    await expect(page.locator(".chart tbody td:nth-child(2)", { hasText: "2" })).toHaveCount(1);
    await expectAccessible(page);
  });
}

test("cards score in the order in which they lie", async ({ page, open }) => {
  const flush = "[king_diamonds, nine_diamonds, seven_diamonds, four_diamonds, two_diamonds]";
  await open(`remove hand; create ${flush} in hand; create [garnet, cameo] in bag`);
  await drag(page, card(page, "King of diamonds"), card(page, "Two of diamonds"));
  for (const key of "12345p") await page.keyboard.press(key);
  await expect(page.locator(".score-total b")).toHaveText("2,546");
});

test("a face-down card keeps the hand's name secret, and a refused discard takes no card", async ({ page, open }) => {
  await open(
    "remove [draw, last of hand]; create 2 ace_spades in draw; shuffle draw; veil top of draw; set discards to 0",
  );
  await page.locator(".picker .piece:has(.back)").click();
  await expect(page.locator(".score-subject")).toHaveText("?");
  await page.keyboard.press("d");
  await expect(page.locator(".remark")).toHaveText("No discards left");
  await button(page, "Play").click();
  await expect(page.locator(".score-total b")).toHaveText("16");
});

test("hints play a run to its end, and a vast score prints well", async ({ page, open }) => {
  await open(`set base_mult of levels to 1${"0".repeat(44)}`);
  const [ending, hinted] = [page.locator(".ending"), page.locator("[data-hinted=true]")];
  while ((await ending.count()) === 0) {
    await page.keyboard.press("h");
    await hinted.click();
    // A charm opens first.
    if ((await page.getByRole("dialog").count()) > 0) await hinted.click();
    await page.keyboard.press("Escape");
  }
  await expect(ending.locator("dd")).toHaveText(["1", "3", /^\d(\.\d\d?)?e4\d$/]);
  await expectAccessible(page);
});
