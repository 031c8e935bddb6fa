import { expect } from "@playwright/test";
import {
  button,
  card,
  centerOf,
  followHints,
  hand,
  labels,
  loseOnPurpose,
  SEED,
  start,
  test,
} from "./table.testing.ts";

test("a match is won, its end screen gives the deck's size, and the history keeps it", async ({ page, skirmish }) => {
  await start(page, skirmish);
  for (const size of [11, 12]) {
    await followHints(page, page.locator(".offer"));
    // A hint might be to skip the reward.
    await page.locator(".offer .piece").first().click();
    await expect(button(page, `Deck: ${size}`)).toBeVisible();
  }
  await followHints(page, page.locator(".ending"));
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  await expect(page.locator(".results div").first()).toHaveText("Final deck size12");
  await expect(page.getByText("Fight 3 of 3")).toBeVisible();

  await button(page, "Play again").click();
  await expect(page.getByText("Fight 1 of 3")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toContainText("1 won of 1");
  await expect(page.getByRole("dialog")).toContainText(SEED);
});

test("a lost match names the fight, and its seed replays the same hand", async ({ page, skirmish }) => {
  await start(page, skirmish);
  const opening = await labels(hand(page));
  await loseOnPurpose(page);
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
  await expect(page.locator(".results div").first()).toHaveText("Fell in fight1");
  await button(page, "Replay this seed").click();
  expect(await labels(hand(page))).toEqual(opening);
});

test("a fight is played by keyboard alone", async ({ page, skirmish }) => {
  await page.goto(`${skirmish}?seed=${SEED}`);
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(hand(page)).toHaveCount(5);

  const reward = page.getByRole("heading", { name: "Add a card to your deck" });
  const strikes = page.locator('.fan [data-state=ready][aria-label^="Strike"]');
  while ((await reward.count()) === 0) {
    if ((await strikes.count()) === 0) await page.keyboard.press("e");
    else if ((await strikes.and(page.locator(":focus")).count()) === 0) await page.keyboard.press("ArrowRight");
    else await page.keyboard.press("Enter");
  }
  await expect(page.locator(".offer .piece:focus")).toHaveCount(1);
  await page.keyboard.press("2");
  await expect(page.getByText("Fight 2 of 3")).toBeVisible();
  await expect(button(page, "Deck: 11")).toBeVisible();

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("EEnd turn");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a card previews its result, is told to a screen reader, and can be undone", async ({ page, skirmish }) => {
  await start(page, skirmish);
  const blob = card(page, "Blob");
  await expect(blob).toHaveAccessibleName(/Health 24 of 24\. Intent: Deal 6 damage/);
  await card(page, "Strike").hover();
  await expect(blob.locator(".next")).toHaveText("→ 18");
  await card(page, "Strike").click();
  await expect(blob).toHaveAccessibleName(/Health 18 of 24/);
  await expect(page.getByRole("log")).toContainText("Blob: health 18");
  await button(page, "Undo").click();
  await expect(blob).toHaveAccessibleName(/Health 24 of 24/);

  await card(page, "Think").click();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a card that cannot be paid for says why", async ({ page, skirmish }) => {
  await start(page, skirmish);
  for (let played = 0; played < 3; played++) await hand(page).first().click();
  const before = await labels(hand(page));
  await expect(hand(page).first()).toHaveAccessibleName(/Not enough energy/);
  await page.keyboard.press("1");
  await expect(page.locator(".remarks")).toHaveText("Not enough energy");
  expect(await labels(hand(page))).toEqual(before);
});

test("a dragged card is played, unless it is put back or Escape is pressed", async ({ page, skirmish }) => {
  await start(page, skirmish);
  const [x, y] = await centerOf(card(page, "Strike"));
  const lift = async (): Promise<void> => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 300, { steps: 5 });
  };
  await lift();
  await page.mouse.move(x, y, { steps: 5 });
  await page.mouse.up();
  await lift();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect(hand(page)).toHaveCount(5);
  await lift();
  await page.mouse.up();
  await expect(card(page, "Blob")).toHaveAccessibleName(/Health 18 of 24/);
});

test("the draw pile opens with the odds of each card", async ({ page, skirmish }) => {
  await start(page, skirmish);
  const held = (await labels(hand(page))).filter((label) => label?.startsWith("Strike")).length;
  await button(page, "Draw pile: 5").click();
  const strikes = page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Strike" });
  await expect(strikes).toContainText(`×${5 - held} · ${(5 - held) * 20}%`);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("input does not wait for animations, and they leave nothing behind", async ({ page, skirmish }) => {
    await start(page, skirmish);
    for (const key of ["e", "e"]) await page.keyboard.press(key);
    expect(await card(page, "You").getAttribute("aria-label")).toContain("Health 38 of 50");
    await expect(card(page, "You").locator(".bar")).toHaveText("38/50");
    await expect(page.locator(".effects > *")).toHaveCount(0);
    await expect(hand(page).last()).toHaveCSS("opacity", "1");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a long press enlarges a card without playing it, and a tap plays it", async ({ page, skirmish }) => {
    await start(page, skirmish);
    const [x, y] = await centerOf(card(page, "Defend"));
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await expect(page.locator(".inspector .card")).toContainText("Defend");
    await expect(page.locator(".inspector .note")).toContainText("Soaks damage");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".inspector")).toHaveCount(0);
    await expect(hand(page)).toHaveCount(5);
    await card(page, "Defend").tap();
    await expect(card(page, "You")).toHaveAccessibleName(/Block 5/);
  });
});
