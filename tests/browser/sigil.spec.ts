import { expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  test as base,
  button,
  edit,
  expectAccessibleAtBothSizes,
  expectFitsAtBothSizes,
  hand,
  piece,
  playByKeys,
  playInstantly,
  tapUntil,
} from "./table.testing.ts";

const SIGIL = packagePath("games", "sigil");

/** `serveFrom` serves a Sigil whose first turn begins in a given position. */
const test = base.extend<{ serveFrom(position: string): Promise<string> }>({
  serveFrom: async ({ serve, copyOf }, use) => {
    await use((position) => {
      const folder = copyOf(SIGIL);
      edit(folder, "game.yaml", (text) =>
        text.replace("as players, take mulligans", `remove hand of players${position}`),
      );
      return serve({ sigil: folder });
    });
  },
});

async function begin(page: Page, url: string, rival: "Person" | "Easy bot" | "Normal bot"): Promise<void> {
  await playInstantly(page);
  await page.goto(`${url}?seed=vell`);
  await page.getByRole("group", { name: "Player 2" }).getByRole("radio", { name: rival }).check({ force: true });
  await page.locator(".title-start").click();
  for (const seat of rival === "Person" ? [1, 2] : [1]) {
    if (seat === 2) await button(page, "I am Player 2").click();
    await button(page, /^Wildfire/).click();
    await page.locator(".deck-play").click();
  }
  if (rival === "Person") await button(page, "I am Player 1").click();
}

const currentStep = (page: Page): Locator => page.locator(".track [aria-current]");

/** Casts what it can at the enemy and attacks with everything. */
const WISHES = [
  ".tray .piece",
  "[data-targeting=true] .duel-far-plate [data-state=ready]",
  "[data-targeting=true] [data-state=ready].piece",
  ".tray [data-state=ready]",
  ".fan [data-state=ready]",
  "[data-step='action:attack_all'][data-state=ready]",
  ".actions .primary",
];

test("Sigil is played from the deck builder to the end of a match", async ({ page, serve }) => {
  await begin(page, await serve({ sigil: SIGIL }), "Normal bot");
  await expect(hand(page)).toHaveCount(7);
  await button(page, "Keep this hand").click();
  await expect(currentStep(page)).toHaveText("Main phase");
  await playByKeys(page, WISHES, 6);
  await tapUntil(page, WISHES, ".ending");
  await expect(page.locator(".ending")).toContainText(/Victory|Defeat/);
  await expectAccessibleAtBothSizes(page);
});

test("a crowded table shows the stack, blocks and divided damage", async ({ page, serveFrom }) => {
  const position = `
  as first of players
    create [imp, fox, lancer, dragon, boar, hart, snail, sprig, sprig, sprig, moth, owl] in board
    create 7 mine in lands; create [bonfire, scorch] in hand
    create penknife in relics as knife; set host of knife to first of board
  as last of players
    create [snail, spider] in board; create 10 scribble in board; set tapped of scribble in board to 1
    create lagoon in lands; create quibble in hand`;
  await begin(page, await serveFrom(position), "Person");
  await button(page, "Skip ahead").click();
  await expect(piece(page, ".duel-near-field", "Margin Imp")).toHaveAccessibleName(/Power 3.*Carries Penknife/);

  await test.step("the stack names each spell, its controller, its X and its target", async () => {
    await button(page, "Skip ahead").click();
    await piece(page, ".duel-near-hand", "Bonfire of Drafts").click();
    await button(page, "2").click();
    await piece(page, ".duel-far-plate", "Player 2").click();
    await expect(piece(page, ".duel-near-field", "Cinnabar Mine")).toHaveAccessibleName(/4 of 7 ready/);
    await button(page, "Pass").click();
    await button(page, "See my hand").click();
    await button(page, "I am Player 2").click();
    await piece(page, ".duel-near-hand", "Quibble").click();
    await piece(page, ".duel-shared", "Bonfire of Drafts").click();
    await button(page, "I am Player 1").click();
    const plays = page.getByRole("list", { name: "Stack", exact: true }).getByRole("button");
    await expect(plays.first()).toHaveAccessibleName(/^Quibble\. Player 2 · Spell\..*Aimed at Bonfire of Drafts/);
    await expect(plays.last()).toHaveAccessibleName(/You · Spell\. X = 2\. Aimed at Player 2/);
    await expectFitsAtBothSizes(page);
    await button(page, "Pass").click();
    await page.locator(".tray .button").first().click();
    await button(page, "Pass").click();
    await expect(piece(page, ".duel-far-plate", "Player 2")).toHaveAccessibleName(/Life 18/);
  });

  await test.step("two block one attacker, who divides its damage", async () => {
    await button(page, "To combat").click();
    await piece(page, ".duel-near-field", "Bramble Boar").click();
    await button(page, "Done").click();
    await button(page, "Pass").click();
    await button(page, "I am Player 2").click();
    for (const name of ["Jousting Snail", "Binding Spider"]) {
      await piece(page, ".duel-near-field", name).click();
      await piece(page, ".duel-far-field", "Bramble Boar").click();
    }
    await expect(piece(page, ".duel-near-field", "Binding Spider")).toHaveAccessibleName(
      /Blocking Bramble Boar\. Marked A/,
    );
    await expect(page.locator(".ties path")).toHaveCount(2);
    await expectFitsAtBothSizes(page);
    await button(page, "Done").click();
    await button(page, "I am Player 1").click();
    await button(page, "Pass").click();
    await piece(page, ".duel-far-field", "Binding Spider").click();
    await button(page, "Divide the rest for me").click();
    await expect(piece(page, ".duel-far-field", "Jousting Snail")).toHaveCount(0);
    await expect(piece(page, ".duel-far-field", "Binding Spider")).toHaveAccessibleName(/Toughness 3 of 4/);
  });
});

test("the table passes for a player with no response, until they ask it to stop", async ({ page, serveFrom }) => {
  await begin(page, await serveFrom("; as first of players, create mine in lands, create 2 mine in hand"), "Easy bot");
  await expect(currentStep(page)).toHaveText("Main phase");
  await page.getByRole("switch", { name: "Always stop" }).click();
  await hand(page).first().click();
  await button(page, "To combat").click();
  await expect(currentStep(page)).toHaveText("Attackers");
  await page.reload();
  await expect(button(page, "Pass")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Always stop" })).toBeChecked();
  await page.getByRole("switch", { name: "Always stop" }).click();
  await expect(page.locator(".counter")).toContainText("3");
});

test("at one screen, a chance to respond looks the same whatever the hand holds", async ({ page, serveFrom }) => {
  const looks = [];
  for (const held of ["scorch", "mine"]) {
    const url = await serveFrom(`
  as players, create mine in lands
  create scorch in hand of first of players; create random [${held}] in hand of last of players`);
    await begin(page, url, "Person");
    await button(page, "Pass").click();
    await expect(page.getByRole("group", { name: "Player 2 may respond" })).toBeVisible();
    looks.push(await page.locator(".board").ariaSnapshot());
    await button(page, "Pass").click();
    await expect(currentStep(page)).toHaveText("Draw");
  }
  expect(looks[0]).toBe(looks[1]);
});
