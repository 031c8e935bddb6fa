import { expect } from "@playwright/test";
import {
  button,
  card,
  expectAccessible,
  followHints,
  loseOnPurpose,
  ORCHARD,
  SKIRMISH,
  start,
  test,
} from "./table.testing.ts";

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test("every screen of Skirmish is accessible", async ({ page, skirmish }) => {
      const check = (screen: string): Promise<void> => test.step(screen, () => expectAccessible(page));
      await page.goto(skirmish);
      await expect(button(page, "Play")).toBeVisible();
      await check("title");
      await start(page, skirmish);
      await card(page, "Defend").click();
      await check("fight");
      for (const path of [
        ["Draw pile: 5"],
        ["Menu"],
        ["Menu", "How to play"],
        ["Menu", "Log"],
        ["Menu", "Keyboard shortcuts"],
      ]) {
        for (const name of path) await button(page, name).last().click();
        await check(path.join(", "));
        await button(page, "Close").click();
      }
      await followHints(page, page.locator(".offer"));
      await check("reward");
      await button(page, "Skip").click();
      await loseOnPurpose(page);
      await check("ending");
      await button(page, "Menu").click();
      await button(page, "History").click();
      await expect(page.getByText("0 won of 1")).toBeVisible();
      await check("history");
    });

    test("the gallery, the default layout and a load error are accessible", async ({ page, serve }) => {
      const url = await serve({ skirmish: SKIRMISH, orchard: ORCHARD, missing: `${ORCHARD}/missing` });
      await page.goto(url);
      await expect(page.getByRole("link")).toHaveCount(3);
      await expectAccessible(page);
      await page.getByRole("link", { name: /Orchard/ }).click();
      await button(page, "Play").click();
      await expectAccessible(page);
      await card(page, "Water").click();
      await expectAccessible(page);
      await page.goto(`${url}?game=missing`);
      await expect(page.getByRole("heading", { name: "This game does not load" })).toBeVisible();
      await expectAccessible(page);
    });
  });
}
