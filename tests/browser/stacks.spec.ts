import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  button,
  edit,
  expectAccessibleAtBothSizes,
  expectFitsAtBothSizes,
  hand,
  PHONE,
  piece,
  playByKeys,
  playInstantly,
  tapUntil,
  test,
} from "./table.testing.ts";

const STACKS = packagePath("games", "stacks");

/** From the title screen, through the deck builder, to the first turn against the easy bot. */
async function begin(page: Page, url: string): Promise<void> {
  await playInstantly(page);
  await page.goto(`${url}?seed=hollow`);
  await page.getByRole("group", { name: "Player 2" }).getByRole("radio", { name: "Easy bot" }).check({ force: true });
  await page.locator(".title-start").click();
  await button(page, /^Deep Works/).click();
  await button(page, "Play").click();
  await expect(hand(page).first()).toBeVisible();
  await page.mouse.move(0, 0);
}

/** Plays what it can and attacks what it can, the player first. */
const WISHES = [
  ".tray .piece",
  "[data-targeting=true] .duel-far-plate [data-state=ready]",
  "[data-targeting=true] .stack:not(:has(li)) > [data-state=ready]",
  "[data-targeting=true] [data-state=ready].piece",
  ".tray [data-state=ready]",
  ".piece[data-state=ready]",
  "[data-step='action:buy'][data-state=ready]",
  "[data-step='action:end_turn']",
];

test("Stacks is played from the deck builder to the end of a match", async ({ page, serve }) => {
  await begin(page, await serve({ stacks: STACKS }));
  await expect(hand(page)).toHaveCount(6);
  await expect(page.getByRole("img", { name: "Hand (Player 2): 5" })).toBeVisible();
  await expectFitsAtBothSizes(page);

  await page.locator(".fan [data-state=ready]").first().click();
  await page.getByRole("button", { name: /^Stack 3\./ }).click();
  await expect(page.locator(".duel-near-field").getByRole("list", { name: "Stack 3" })).toContainText(/\w/);

  await playByKeys(page, WISHES, 6);
  await tapUntil(page, WISHES, ".ending");
  const fallen = page.locator(".piece:has(.plate)").and(page.locator('[aria-label*="Health 0 of"]'));
  const lost = (await fallen.getAttribute("aria-label"))?.startsWith("You.");
  await expect(page.locator(".ending")).toContainText(lost ? "Defeat" : "Victory");
  await expectAccessibleAtBothSizes(page);
});

test("a crowded table fits a phone, and every card on it can be picked", async ({ page, serve, copyOf }) => {
  const folder = copyOf(STACKS);
  const position = `
  as players
    remove pool
    create fuse in pile of first of stacks; create bearer in pile of last of stacks; destroy allies; settle
    create medium in pile of first of stacks; create sentry in pile of first of stacks; create rat in pile of first of stacks
    create morel in pile of item number 2 of stacks
  as first of players, remove hand, create mole in hand, create 8 brute in hand, bucket 3
`;
  edit(folder, "game.yaml", (text) =>
    text.replace("\n  repeat forever, as players\n", (turns) => position + turns.slice(1)),
  );
  await page.setViewportSize(PHONE);
  await begin(page, await serve({ stacks: folder }));
  await expect(hand(page)).toHaveCount(10);

  await test.step("an attack is aimed at once, and the Active is a button", async () => {
    await piece(page, ".duel-near-field", "Tunnel Rat").click();
    await expect(piece(page, ".duel-far-field", "Tin Sentry")).toHaveAttribute("data-state", "idle");
    await expectFitsAtBothSizes(page);
    await piece(page, ".duel-far-field", "Bloated Morel").click();
    await expect(piece(page, ".duel-far-field", "Bloated Morel")).toHaveAccessibleName(/Health 6 of 8/);
    await piece(page, ".duel-near-field", "Tunnel Rat").click();
    await button(page, "Active (2 mana): Deal 2 damage to your opponent.").click();
    await expect(piece(page, ".duel-far-plate", "Player 2")).toHaveAccessibleName(/Health 28 of 30/);
  });

  await test.step("a card digs beneath the one that is picked", async () => {
    await piece(page, ".duel-near-hand", "Mole Scout").first().click();
    await piece(page, ".duel-near-field", "Bloated Morel").click();
    const second = page.locator(".duel-near-field").getByRole("list", { name: "Stack 2" });
    await expect(second.locator(".unit-name")).toHaveText(["Bloated Morel", "Mole Scout"]);
  });

  await test.step("a Buried card is picked by the strip that shows, and revives one of the dead", async () => {
    const medium = piece(page, ".duel-near-field", "Table Medium");
    const box = await medium.boundingBox();
    await medium.click({ position: { x: 30, y: (box?.height ?? 0) - 40 } });
    await button(page, /^Active \(3 mana\): Revive/).click();
    await page
      .locator(".tray")
      .getByRole("button", { name: /^Water Bearer\..*Last stack 5/ })
      .click();
    const last = page.locator(".duel-near-field").getByRole("list", { name: "Stack 5" });
    await expect(last).toContainText("Water Bearer");
  });
});
