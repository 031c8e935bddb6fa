// What the browser tests share: a served site, and the ways in which a player acts on it.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { serveTable } from "../../src/site/serve.ts";

export const SKIRMISH = packagePath("games", "skirmish");
export const ORCHARD = packagePath("tests", "browser", "orchard");

interface Fixtures {
  /** Serves the built table with these games, by id, and returns its address. */
  serve(games: Readonly<Record<string, string>>): Promise<string>;
  /** A copy of Skirmish's folder that lasts for this test. */
  copy: string;
  /** The address of Skirmish alone. */
  skirmish: string;
  /** Whether a first match shows the game's tutorial, as it does for a player. */
  tips: boolean;
}

function withoutTips(): void {
  try {
    localStorage["cardwright.settings.1"] ??= '{"tips":false}';
  } catch {
    // A blank page has no storage.
  }
}

export const test = base.extend<Fixtures>({
  tips: [false, { option: true }],
  serve: async ({ page, tips }, use) => {
    if (!tips) await page.context().addInitScript(withoutTips);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const closers: (() => Promise<void>)[] = [];
    await use(async (folders) => {
      const games = Object.entries(folders).map(([id, folder]) => ({ id, folder, load: () => loadSources(folder) }));
      const { url, close } = await serveTable({ games, webRoot: packagePath("dist", "web"), port: 0 });
      closers.push(close);
      return url;
    });
    await Promise.all(closers.map((close) => close()));
    expect(errors).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  copy: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
    cpSync(SKIRMISH, folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  skirmish: async ({ serve }, use) => use(await serve({ skirmish: SKIRMISH })),
});

export function edit(folder: string, file: string, change: (text: string) => string): void {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function hand(page: Page): Locator {
  return page.locator(".fan .piece");
}

export function card(page: Page, name: string): Locator {
  return button(page, new RegExp(`^${name}\\.`)).first();
}

export function labels(pieces: Locator): Promise<(string | null)[]> {
  return pieces.evaluateAll((elements) => elements.map((element) => element.getAttribute("aria-label")));
}

/** With this seed, Skirmish opens with Strike, Defend and Think in hand, and following the hints wins. */
export const SEED = "friday";

export async function start(page: Page, url: string, seed = SEED): Promise<void> {
  await page.goto(`${url}?seed=${seed}`);
  await page.locator(".title-start").click();
  // Left where it clicked, the pointer could be hovering over a card.
  await page.mouse.move(0, 0);
  await expect(hand(page).first()).toBeVisible();
}

/** Asks for hints and follows them, until `goal` is on the page. */
export async function followHints(page: Page, goal: Locator): Promise<void> {
  while ((await goal.count()) === 0) {
    await page.keyboard.press("h");
    await page.locator("[data-hinted=true]").click();
  }
}

export async function loseOnPurpose(page: Page): Promise<void> {
  while ((await page.locator(".ending").count()) === 0) await page.keyboard.press("e");
}

/** No axe violation, no control under 44 px, and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`)).toEqual([]);
  const small = await page.locator("button:visible, a:visible, input:visible").evaluateAll((controls) =>
    controls
      .filter((control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 44)
      // React Aria's dialogs hold a button that only a screen reader can reach.
      .filter((control) => control.getAttribute("tabindex") !== "-1")
      .map((control) => control.outerHTML.slice(0, 120)),
  );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export async function centerOf(locator: Locator): Promise<[x: number, y: number]> {
  const box = await locator.boundingBox();
  if (box === null) throw new Error("It is not on the page.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** It leaves the page at a phone's size. */
export async function expectFitsAtBothSizes(page: Page): Promise<void> {
  await page.mouse.move(0, 0);
  for (const size of [
    { width: 1440, height: 900 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
    expect(await page.locator(".board").evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(0);
  }
}

/** A card or a player, in the part of the table that `area` selects. */
export function piece(page: Page, area: string, name: string): Locator {
  return page.locator(area).getByRole("button", { name: new RegExp(`^${name}\\.`) });
}

/** Taps the first of these selectors that is there, until the match ends. It runs in the page, since there are hundreds of taps. */
export function tapToTheEnd(page: Page, selectors: readonly string[]): Promise<void> {
  return page.evaluate(async (wishes) => {
    while (document.querySelector(".ending") === null) {
      wishes
        .map((wish) => document.querySelector<HTMLElement>(wish))
        .find(Boolean)
        ?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, selectors);
}
