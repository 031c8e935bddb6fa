// The screens that every game shares. A game's own are checked in its spec.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  button,
  card,
  expectAccessibleAtBothSizes,
  loseOnPurpose,
  ORCHARD,
  start,
  tapUntil,
  test,
} from "./table.testing.ts";

const GAMES = readdirSync(packagePath("games"));

test("every screen of Skirmish is accessible", async ({ page, skirmish }) => {
  const check = (screen: string): Promise<void> => test.step(screen, () => expectAccessibleAtBothSizes(page));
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
  await tapUntil(page, [".fan [data-state=ready]", ".actions [data-state=ready]"], ".offer");
  await check("reward");
  await button(page, "Skip").click();
  await loseOnPurpose(page);
  await check("ending");
  await button(page, "Menu").click();
  await button(page, "History").click();
  await expect(page.getByText("0 won of 1")).toBeVisible();
  await check("history");
});

test("the gallery, and each bundled game's title and deck builder, are accessible", async ({ page, serve }) => {
  const url = await serve(Object.fromEntries(GAMES.map((id) => [id, packagePath("games", id)])));
  await page.goto(url);
  await expect(page.getByRole("link")).toHaveCount(GAMES.length);
  await expectAccessibleAtBothSizes(page);
  for (const id of GAMES) {
    await test.step(id, async () => {
      await page.goto(`${url}?game=${id}`);
      await expect(page.locator(".title-start")).toBeVisible();
      await expectAccessibleAtBothSizes(page);
      if (!["sigil", "stacks", "tavern"].includes(id)) return;
      await page.keyboard.press("Space");
      await expect(page.locator(".deck-play")).toBeVisible();
      await expectAccessibleAtBothSizes(page);
    });
  }
});

test("the default layout and a load error are accessible", async ({ page, serve }) => {
  const url = await serve({ orchard: ORCHARD, missing: `${ORCHARD}/missing` });
  await page.goto(url);
  await expect(page.getByRole("link")).toHaveCount(2);
  await expectAccessibleAtBothSizes(page);
  await page.getByRole("link", { name: /Orchard/ }).click();
  await button(page, "Play").click();
  await expectAccessibleAtBothSizes(page);
  await card(page, "Water").click();
  await expectAccessibleAtBothSizes(page);
  await page.goto(`${url}?game=missing`);
  await expect(page.getByRole("heading", { name: "This game does not load" })).toBeVisible();
  await expectAccessibleAtBothSizes(page);
});
