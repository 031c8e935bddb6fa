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
  /** Copies a game's folder, for as long as this test lasts. */
  copyOf(folder: string): string;
  /** A copy of Skirmish. */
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
  copyOf: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "cardwright-"));
    await use((folder) => {
      const copy = mkdtempSync(join(root, "game-"));
      cpSync(folder, copy, { recursive: true });
      return copy;
    });
    rmSync(root, { recursive: true, force: true });
  },
  copy: async ({ copyOf }, use) => use(copyOf(SKIRMISH)),
  skirmish: async ({ serve }, use) => use(await serve({ skirmish: SKIRMISH })),
});

/** Turns animation and the bots' pauses off, in every page that is opened from now on. */
export function playInstantly(page: Page, language?: string): Promise<void> {
  const settings = JSON.stringify({ speed: "instant", language });
  return page.addInitScript((text) => localStorage.setItem("cardwright.settings.1", text), settings);
}

export function edit(folder: string, file: string, change: (text: string) => string): void {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function radio(page: Page, group: string, name: string): Locator {
  return page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true });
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

/** Every default rule runs. What is spared is loading axe again, its second page, and its report of what passed. */
async function findViolations(page: Page): Promise<string[]> {
  const loaded = await Promise.all(page.frames().map((frame) => frame.evaluate(() => "axe" in window)));
  const { violations } = await new AxeBuilder(loaded.every(Boolean) ? { page, axeSource: ";" } : { page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

/** A table clips what overflows it, so a control can be lost off its side without the page scrolling. */
function findStrays(page: Page): Promise<string[]> {
  return page.locator(".table button:visible").evaluateAll((controls) => {
    const slides = (part: Element | null): boolean =>
      part !== null && (getComputedStyle(part).overflowX === "auto" || slides(part.parentElement));
    return controls
      .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        return (left < -4 || right > innerWidth + 4) && !slides(control);
      })
      .map((control) => control.outerHTML.slice(0, 120));
  });
}

/** No axe violation, no control under 44 px or off the side, and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  expect(await findViolations(page)).toEqual([]);
  const small = await page.locator("button:visible, a:visible, input:visible").evaluateAll((controls) =>
    controls
      .filter((control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 44)
      // React Aria's dialogs hold a button that only a screen reader can reach.
      .filter((control) => control.getAttribute("tabindex") !== "-1")
      .map((control) => control.outerHTML.slice(0, 120)),
  );
  expect(small).toEqual([]);
  expect(await findStrays(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export async function centerOf(locator: Locator): Promise<[x: number, y: number]> {
  const box = await locator.boundingBox();
  if (box === null) throw new Error("It is not on the page.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/** It checks the size that the page has and then the other, where it stays. */
export async function expectAccessibleAtBothSizes(page: Page): Promise<void> {
  await page.mouse.move(0, 0);
  await expectAccessible(page);
  await page.setViewportSize(page.viewportSize()?.width === PHONE.width ? DESKTOP : PHONE);
  await expectAccessible(page);
}

/** The board does not scroll either. It leaves the page at a phone's size. */
export async function expectFitsAtBothSizes(page: Page): Promise<void> {
  await page.mouse.move(0, 0);
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
    expect(await page.locator(".board").evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(0);
  }
}

/** On a small phone, where it leaves the page: the first of `one` is whole on the screen, and clear of all `others`. */
export async function expectClearOnSmallPhone(one: Locator, others: Locator): Promise<void> {
  await one.page().setViewportSize({ width: 375, height: 667 });
  await expect(one.first()).toBeInViewport({ ratio: 1 });
  const boxesOf = (parts: Locator) => parts.evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
  const [[own], rest] = [await boxesOf(one), await boxesOf(others)];
  expect(rest).not.toEqual([]);
  expect(
    rest.filter((box) => box.left < own.right && own.left < box.right && box.top < own.bottom && own.top < box.bottom),
  ).toEqual([]);
}

/** A card or a player, in the part of the table that `area` selects. */
export function piece(page: Page, area: string, name: string): Locator {
  return page.locator(area).getByRole("button", { name: new RegExp(`^${name}\\.`) });
}

/** Taps the first of these selectors that is there, until `goal` is. It runs in the page, since there are hundreds of taps. */
export function tapUntil(page: Page, wishes: readonly string[], goal: string): Promise<void> {
  return page.evaluate(
    async ({ wishes, goal }) => {
      while (document.querySelector(goal) === null) {
        const control = wishes.map((wish) => document.querySelector<HTMLElement>(wish)).find(Boolean);
        control?.click();
        await new Promise((resolve) => (control ? setTimeout(resolve) : requestAnimationFrame(resolve)));
      }
    },
    { wishes, goal },
  );
}

/** Takes the first of these selectors that is there by arrow keys and Enter alone, so many times. */
export async function playByKeys(page: Page, wishes: readonly string[], steps: number): Promise<void> {
  const table = page.getByRole("main");
  // It looks afresh after each key, since a bot's move or a pass may change what is on offer.
  const isOnWish = async (): Promise<boolean> => {
    const found = await page.waitForFunction((selectors) => {
      const control = selectors
        .map((wish) => document.querySelector(`${wish}[data-state=ready]:not([inert] *)`))
        .find(Boolean);
      return control && { focused: control.matches(":focus") };
    }, wishes);
    return (await found.jsonValue())?.focused === true;
  };
  for (let step = 0; step < steps; step++) {
    for (let presses = 0; !(await isOnWish()); presses++) {
      expect(presses, "arrow keys reach every control").toBeLessThan(40);
      await page.keyboard.press("ArrowRight");
    }
    const before = await table.innerHTML();
    await page.keyboard.press("Enter");
    await expect.poll(() => table.innerHTML()).not.toBe(before);
  }
}

export async function closeDialog(page: Page): Promise<void> {
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}
