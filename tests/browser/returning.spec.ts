// What a player finds on a first visit, and on coming back: tips, progress, settings and a second tab.
import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  button,
  card,
  closeDialog,
  edit,
  expectAccessible,
  hand,
  loseOnPurpose,
  PHONE,
  start,
  test,
} from "./table.testing.ts";

const PROFILE = `
options:
  side:
    choices:
      red: { name: Red, card: blob }
      blue: { name: Blue, icon: crossed-swords, about: <b>Bold</b> }
  level:
    choices: { calm: { name: Calm }, rough: { name: Rough }, wild: { name: Wild } }
profile:
  records:
    matches: { name: Matches }
    wins: { name: Wins, when: won }
  unlocks:
    rough: { needs: { matches: 1 }, choices: { level: rough } }
    wild: { needs: { wins: 1 }, choices: { level: wild } }
    spare: { name: Spares, about: Finish two matches., needs: { matches: 2 }, cards: think }
`;

async function openSettings(page: Page): Promise<void> {
  await button(page, "Menu").click();
  await button(page, "Settings").click();
}

test.describe("on a first visit", () => {
  test.use({ tips: true, viewport: PHONE });

  test("tips come at their moments, block nothing, and can be skipped and shown again", async ({ page, skirmish }) => {
    const tip = page.locator(".tip");
    await start(page, skirmish);
    await expect(tip).toContainText("Your hand");
    await expect(page.locator(".tips [aria-live]")).toContainText("Tap a card to play it");
    await expectAccessible(page);
    // Playing on closes a tip, as its key and its button do.
    await card(page, "Strike").click();
    await expect(tip).toContainText("Energy refills");
    await page.keyboard.press(".");
    await expect(tip).toContainText("Know what is coming");
    await button(page, "Got it").click();
    await page.reload();
    await expect(hand(page)).toHaveCount(4);
    for (const _ of [1, 2]) await card(page, "Defend").click();
    await expect(tip).toContainText("Out of energy?");

    await openSettings(page);
    await expectAccessible(page);
    await button(page, "Show it again").click();
    await closeDialog(page);
    await expect(tip).toBeVisible();
    await button(page, "Skip the tutorial").click();
    await button(page, "End turn").click();
    await expect(hand(page)).toHaveCount(5);
    await expect(tip).toHaveCount(0);
  });
});

test("a profile unlocks a level and a card, and is exported, reset and imported", async ({ page, serve, copy }) => {
  edit(
    copy,
    "game.yaml",
    (text) => text.replace("\ntable:\n", "\ntable:\n  options: { level: { widget: ladder } }\n") + PROFILE,
  );
  const url = await serve({ copy });
  const level = (name: string) => page.getByRole("radio", { name });
  await page.setViewportSize(PHONE);
  await page.goto(url);
  await expect(level("Rough")).toBeDisabled();
  await expect(page.getByText("Rough: Matches: 1")).toBeVisible();
  await expect(level("Blue")).toHaveAccessibleDescription("<b>Bold</b>");
  await expectAccessible(page);
  await level("Blue").check();
  await button(page, "Play").click();
  await expect(hand(page).first()).toBeVisible();
  await loseOnPurpose(page);
  const ending = page.locator(".ending");
  await expect(ending).toContainText("Beaten by Blob");
  await expect(ending).toContainText("Blue · Calm");
  await expect(ending.locator(".unlock strong")).toHaveText(["Rough"]);
  await expect(ending).toContainText(/Seed: \w{8}\.1/);
  await expect(ending.locator(".final-zone")).toContainText("Strike×");
  await expect(ending.locator(".final-zone")).not.toContainText("Think");
  await expectAccessible(page);

  // A shared seed is the same for everyone: it has every card, and its level even where that is locked.
  await page.goto(`${url}?seed=friday&set.level=wild`);
  await button(page, "Play").click();
  await expect(card(page, "Think")).toBeVisible();
  await loseOnPurpose(page);
  await expect(ending).toContainText("it does not count towards your progress");

  await page.reload();
  await level("Rough").check();
  await button(page, "Progress").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Finish two matches.1 / 2");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export progress").click()]);
  const exported = readFileSync(await file.path(), "utf8");
  await button(page, "Reset progress").click();
  await expectAccessible(page);
  await button(page, "Forget it all").click();
  await expect(dialog).toContainText("Unlocks: 0 of 3");
  await expect(level("Calm")).toBeChecked();
  const pick = (text: string) =>
    dialog.locator("input[type=file]").setInputFiles({ name: "p.json", mimeType: "", buffer: Buffer.from(text) });
  await pick(exported.replace("skirmish", "other"));
  await expect(dialog).toContainText("belongs to another game");
  await pick(exported);
  await button(page, "Replace").click();
  await expect(dialog).toContainText("Unlocks: 1 of 3");

  await page.evaluate(() => localStorage.setItem("cardwright.profile.1.skirmish", "{ half"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await button(page, "Progress").click();
  await expect(button(page, "Download the unreadable copy")).toBeVisible();
});

test("a second tab takes the match over, and the first says so and can take it back", async ({ page, skirmish }) => {
  await start(page, skirmish);
  const other = await page.context().newPage();
  await other.goto(skirmish);
  await expect(page.getByRole("heading", { name: "This game is open in another tab" })).toBeVisible();
  await card(other, "Strike").click();
  await expect(card(other, "Blob")).toHaveAccessibleName(/Health 18 of 24/);
  await button(page, "Play here").click();
  await expect(card(page, "Blob")).toHaveAccessibleName(/Health 18 of 24/);
  await expect(button(other, "Play here")).toBeVisible();
});

/** Silence, at 8,000 samples a second. */
function wav(seconds: number): Buffer {
  const data = Buffer.alloc(seconds * 8000, 128);
  const head = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....",
    "latin1",
  );
  head.writeUInt32LE(36 + data.length, 4);
  head.writeUInt32LE(data.length, 40);
  return Buffer.concat([head, data]);
}

test("a game's own font, cover, sound file and music are used, at the player's volumes", async ({
  page,
  serve,
  copy,
}) => {
  writeFileSync(join(copy, "hit.wav"), wav(1));
  writeFileSync(join(copy, "fight.wav"), wav(2));
  copyFileSync(packagePath("src", "web", "favicon.svg"), join(copy, "cover.svg"));
  copyFileSync(
    packagePath("node_modules/@fontsource/inter/files/inter-latin-100-normal.woff2"),
    join(copy, "thin.woff2"),
  );
  appendFileSync(
    join(copy, "tutorial.yaml"),
    `table:
  theme: { cover: cover.svg, fonts: { display: thin.woff2 } }
  music: { title: { tempo: 60, voices: [A3 - C4] }, match: { file: fight.wav } }
`,
  );
  edit(copy, "game.yaml", (text) =>
    text.replace("\ntable:\n", "\ntable:\n  verbs: { deal: { sound: { file: hit.wav } } }\n"),
  );
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioBufferSourceNode.prototype.connect = function (to) {
      const seconds = this.buffer.duration.toFixed(1);
      document.documentElement.dataset.heard += this.loop ? ` loop-${seconds}` : ` ${seconds}-at-${to.gain?.value}`;
      return connect.call(this, to);
    };
  });
  const html = page.locator("html");
  const font = page.waitForResponse(/thin\.woff2/);
  await page.goto(`${await serve({ copy })}?seed=friday`);
  expect((await font).ok()).toBe(true);
  await expect(page.locator("img[src$='cover.svg']")).toBeVisible();
  await button(page, "Settings").click();
  await expect(html).toHaveAttribute("data-heard", /loop-3\.0/);
  await page.getByRole("slider", { name: "Sound volume" }).fill("0.5");
  await expect(html).toHaveAttribute("data-motion", "reduced");
  await page.getByRole("group", { name: "Reduced motion" }).getByRole("radio", { name: "Off" }).check();
  await page.reload();
  await expect(html).toHaveAttribute("data-motion", "full");
  await button(page, "Play").click();
  await expect(html).toHaveAttribute("data-heard", /loop-2\.0/);
  await expect(page.locator("img[src$='cover.svg']")).toHaveCount(0);
  await card(page, "Strike").click();
  await expect(html).toHaveAttribute("data-heard", /1\.0-at-0\.25/);
});
