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

const TAVERN = packagePath("games", "tavern");

/** From the title screen, through the deck builder, to the mulligan against the easy bot. */
async function begin(page: Page, url: string): Promise<void> {
  await playInstantly(page);
  await page.goto(`${url}?seed=kettle`);
  await page.getByRole("group", { name: "Player 2" }).getByRole("radio", { name: "Easy bot" }).check({ force: true });
  await page.locator(".title-start").click();
  await button(page, /^Full House/).click();
  await button(page, "Play").click();
  await expect(page.locator(".marking .piece")).toHaveCount(3);
}

/** Plays what it can and attacks what it can, the hero first. */
const WISHES = [
  ".tray .piece",
  ".gap",
  "[data-targeting=true] .duel-far-plate [data-state=ready]",
  "[data-targeting=true] [data-state=ready].piece",
  ".piece[data-state=ready]",
  "[data-step='action:end_turn']",
];

test("Tavern is played from the mulligan, over a crowded table that fits a phone, to the end", async ({
  page,
  serve,
  copyOf,
}) => {
  const folder = copyOf(TAVERN);
  const position = `
  as players
    create [knight, drummer, ferryman, carver, page, dog] in board; create cleaver in weapons; set crystals of you to 9
    create [trapdoor, chandelier, encore, watered, black_ice] in traps
  as last of players, create mother_malt in board, set life of you to 5, freeze dog in board
  as first of players, remove hand, create [darts, tasting] in hand, create 7 troll in hand, remove watered in traps of opponent
`;
  edit(folder, "game.yaml", (text) => text.replace(/\n(?= {2}repeat forever, as players)/, position));
  await page.setViewportSize(PHONE);
  await begin(page, await serve({ tavern: folder }));
  const dealt = page.locator(".marking .piece");
  for (const index of [0, 1, 2, 1]) await dealt.nth(index).click();
  await expect(page.locator(".marking").getByRole("button", { name: /Marked\.$/ })).toHaveCount(2);
  await button(page, "Confirm (2)").click();
  await expect(piece(page, ".duel-far-gear", "Face-down card")).toHaveCount(4);
  await expect(piece(page, ".duel-near-gear", "Trapdoor")).toBeVisible();

  await test.step("a creature goes into the gap that is tapped, and then takes its target", async () => {
    await piece(page, ".duel-near-hand", "Darts Champion").click();
    await expect(page.locator(".gap")).toHaveCount(7);
    await expectFitsAtBothSizes(page);
    await button(page, "Place it between Stage Knight and Drummer").click();
    await expect(piece(page, ".duel-far-field", "Night Ferryman")).toHaveAttribute("data-state", "idle");
    await piece(page, ".duel-far-field", "Stage Knight").click();
    await expect(piece(page, ".duel-far-field", "Stage Knight")).toHaveAccessibleName(/No longer has Shield/);
    await expect(page.locator(".duel-near-field .piece").nth(1)).toHaveAccessibleName(/^Darts Champion\..*Attack 3/);
    const tops = await page.locator(".rank > li").evaluateAll((all) => all.map((li) => li.getBoundingClientRect().top));
    expect([tops.length, new Set(tops).size]).toEqual([14, 2]);
  });

  await test.step("one of three made cards is picked", async () => {
    await piece(page, ".duel-near-hand", "Tasting Flight").click();
    await expect(page.locator(".tray .piece")).toHaveCount(3);
    await page.locator(".tray .piece").first().click();
    await expect(hand(page)).toHaveCount(9);
  });

  await test.step("the hero attacks with the weapon", async () => {
    await piece(page, ".duel-near-gear", "Kitchen Cleaver").click();
    await piece(page, ".duel-far-field", "Stage Knight").click();
    await expect(piece(page, ".duel-near-plate", "You")).toHaveAccessibleName(/Health 26 of 30/);
  });

  await playByKeys(page, WISHES, 2);
  await tapUntil(page, WISHES, ".ending");
  const fallen = page.locator(".piece:has(.plate)").and(page.locator('[aria-label*="Health 0 of"]'));
  const lost = (await fallen.getAttribute("aria-label"))?.startsWith("You.");
  await expect(page.locator(".ending")).toContainText(lost ? "Defeat" : "Victory");
  await expectAccessibleAtBothSizes(page);
});
