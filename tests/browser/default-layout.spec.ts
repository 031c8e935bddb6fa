import { expect } from "@playwright/test";
import { button, card, centerOf, hand, ORCHARD, start, test } from "./table.testing.ts";

test.beforeEach(async ({ page, serve }) => start(page, await serve({ orchard: ORCHARD })));

test("a target is picked by tap, with a preview, and Escape cancels for free", async ({ page }) => {
  await card(page, "Water").click();
  await expect(page.locator(".piece[data-state=ready]")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(hand(page).and(page.locator("[data-state=ready]"))).toHaveCount(5);

  await card(page, "Water").click();
  await card(page, "Pear").hover();
  await expect(card(page, "Pear").locator(".next")).toHaveText("→ 3");
  await card(page, "Pear").click();
  await expect(card(page, "Pear")).toHaveAccessibleName(/Fruit 3/);
  await expect(button(page, "Shed: 1")).toBeVisible();
});

test("a target is picked by keyboard", async ({ page }) => {
  await page.keyboard.press("1");
  await expect(card(page, "Apple")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".arrow[data-locked=true]")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(card(page, "Plum")).toHaveAccessibleName(/Fruit 3/);
});

test("a target is picked by dragging an arrow, and a miss cancels", async ({ page }) => {
  const from = await centerOf(card(page, "Water"));
  const aim = async (x: number, y: number): Promise<void> => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 6 });
  };
  await aim(30, 200);
  await expect(page.locator(".arrow[data-locked=false]")).toBeVisible();
  await page.mouse.up();
  await expect(page.locator(".arrow")).toHaveCount(0);
  await expect(hand(page)).toHaveCount(5);

  await aim(...(await centerOf(card(page, "Apple"))));
  await expect(page.locator(".arrow[data-locked=true]")).toBeVisible();
  await page.mouse.up();
  await expect(card(page, "Apple")).toHaveAccessibleName(/Fruit 3/);
});

test("branches, a may, a choice of several and a number can all be answered", async ({ page }) => {
  const you = card(page, "You");
  await card(page, "Trade").click();
  await button(page, /Earn 4 coins/).click();
  await card(page, "Gamble").click();
  await button(page, "No").click();
  await expect(you).toHaveAccessibleName(/Coins 4\./);

  await card(page, "Prune").click();
  await card(page, "Plum").click();
  await expect(page.getByText("1 of 2 picked")).toBeVisible();
  await button(page, "Done").click();
  await card(page, "Bid").click();
  await button(page, "3").click();
  await expect(you).toHaveAccessibleName(/Coins 8\./);
});

test("the bot plays the other seat, whose cards stay hidden", async ({ page }) => {
  await expect(page.getByRole("img", { name: "Tools (Player 2): 5" })).toBeVisible();
  await page.keyboard.press("z");
  await expect(card(page, "Player 2")).toHaveAccessibleName(/Coins \d+/);
  await button(page, "Rest").click();
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
});
