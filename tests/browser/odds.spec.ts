import { expect } from "@playwright/test";
import { button, expectAccessible, SKIRMISH, test } from "./table.testing.ts";

test("the deck simulator steps through a shuffle, and gives exact odds", async ({ page, serve }) => {
  await page.goto(`${await serve({ skirmish: SKIRMISH })}?seed=friday`);
  await button(page, "Deck simulator").click();
  const piles = page.locator(".odds-pile strong");
  await expect(piles).toHaveText(["5", "0"]);
  await button(page, "Draw one").click();
  await page.locator(".odds-hand button").first().click();
  await expect(piles).toHaveText(["4", "1"]);
  await button(page, "Reshuffle").click();
  await expect(piles).toHaveText(["5", "0"]);

  const chance = page.locator(".odds-summary output strong");
  await button(page, "Remove Strike").click();
  await page.getByRole("combobox").selectOption({ label: "Think (1)" });
  await expect(chance).toHaveText("50.00%");
  await button(page, "Mulligans: one more").click();
  await expect(chance).toHaveText("75.00%");
  await button(page, "Add a group").click();
  // 125 of the 252 hands have the Think and a Strike, and there are two tries.
  await expect(chance).toHaveText("74.60%");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Deck simulator")).toBeFocused();
});
