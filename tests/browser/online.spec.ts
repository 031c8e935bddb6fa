import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { FOR_MACHINES, launchServer, type ServerProcess } from "../../src/server/process.testing.ts";
import { button, edit, expectAccessibleAtBothSizes, hand, labels, tapUntil } from "./table.testing.ts";

const PARLEY = packagePath("tests", "browser", "parley");
const MARKUP = "<img src=x>{number}";

interface Fixtures {
  /** Starts `cardwright serve`. A second call starts it again, with the same port and data. */
  host(...games: string[]): Promise<ServerProcess>;
  /** A page in a browser profile of its own. */
  visitor(): Promise<Page>;
  folder: string;
}

const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  host: async ({ folder }, use) => {
    let server: ServerProcess | undefined;
    await use(async (...games) => {
      const port = server ? new URL(server.url).port : "0";
      server = await launchServer([...games, "--data", join(folder, "data"), "--port", port, ...FOR_MACHINES]);
      return server;
    });
    await server?.stop("SIGKILL");
    expect(server?.log()).not.toContain('"level":"error"');
  },
  visitor: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async () => {
      const page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.addInitScript(() => localStorage.setItem("cardwright.settings.1", '{"speed":"instant"}'));
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
});

async function enterHall(page: Page, url: string, name: string): Promise<void> {
  await page.goto(url);
  await page.getByRole("link", { name: "Play online" }).click();
  await page.getByLabel("Your name").fill(name);
}

async function bringDeck(page: Page, deck: RegExp): Promise<void> {
  await button(page, "Choose your deck").click();
  await button(page, deck).click();
  await button(page, "Play").click();
}

/** Plays what it can and attacks what it can, the player first. */
const WISHES = [
  ".tray .piece[data-state=ready]",
  "[data-targeting=true] .duel-far-plate [data-state=ready]",
  "[data-targeting=true] .stack:not(:has(li)) > [data-state=ready]",
  "[data-targeting=true] [data-state=ready].piece",
  ".tray [data-state=ready]",
  ".piece[data-state=ready]",
  "[data-step='action:end_turn'][data-state=ready]",
];

test("two browsers play Stacks from the deck builder to the end, through a reload in a choice", async ({
  host,
  visitor,
  folder,
}) => {
  // Its first choice comes sooner, and its end too.
  const stacks = join(folder, "stacks");
  cpSync(packagePath("games", "stacks"), stacks, { recursive: true });
  const opening = "\n  as last of players, choose 2 of hand as cards, discard cards\n";
  edit(stacks, "game.yaml", (text) =>
    text.replace("\n  repeat forever, as players\n", (turns) => opening + turns.slice(1)),
  );
  const { url } = await host(stacks);
  const [ada, bo] = [await visitor(), await visitor()];

  await enterHall(ada, url, "North");
  await button(ada, "Invite friends").click();
  const link = await ada.getByLabel("Invite link").inputValue();
  await bringDeck(ada, /^Deep Works/);
  await bo.goto(link);
  await expect(bo.getByRole("list", { name: "Players" })).toContainText("North");
  await bo.getByLabel("Your name").fill("South");
  await bringDeck(bo, /^Deep Works/);
  await expect(ada.getByText("South is thinking")).toBeVisible();
  await expect(ada.getByRole("img", { name: /^Hand \(South\)/ })).toBeVisible();

  await bo.locator(".piece[data-state=ready]").first().click();
  await expect(bo.getByText("1 of 2 picked").first()).toBeVisible();
  const held = await labels(hand(bo));
  await bo.reload();
  await expect(bo.getByText("1 of 2 picked").first()).toBeVisible();
  expect(await labels(hand(bo))).toEqual(held);

  await Promise.all([ada, bo].map((page) => tapUntil(page, WISHES, ".ending")));
  const verdicts = await Promise.all([ada, bo].map((page) => page.locator(".ending h2").textContent()));
  expect(verdicts.sort()).toEqual(["Defeat", "Victory"]);
  await button(bo, "Watch the replay").click();
  await expect(bo.getByRole("slider")).toBeVisible();
});

test("a quick match has a clock, emotes and a spectator, outlives its server, and ends in a rematch", async ({
  host,
  visitor,
}) => {
  const server = await host(PARLEY);
  const [one, other, watcher] = [await visitor(), await visitor(), await visitor()];
  await enterHall(one, server.url, MARKUP);
  await expectAccessibleAtBothSizes(one);
  await button(one, "Quick match").click();
  await expect(one.getByText(`${MARKUP} (you)`)).toBeVisible();
  await expectAccessibleAtBothSizes(one);
  await enterHall(other, server.url, "West");
  await button(other, "Quick match").click();
  await expect(other.getByRole("timer")).toHaveText(/^1:[0-3]\d$/);

  await watcher.goto(other.url());
  await expect(watcher.getByText("You are watching")).toBeAttached();
  await expect(one.getByText("1 watching")).toBeAttached();
  expect(await watcher.locator(".table").innerHTML()).not.toMatch(/Amber|Beryl|\bYou\b/);
  await button(one, "Say something").click();
  await button(one, "Hello!").click();
  await expect(other.locator(".emote")).toHaveText(`${MARKUP} Hello!`);
  await expect(other.locator("img")).toHaveCount(0);
  await expectAccessibleAtBothSizes(other);

  const [first, second] = (await one.title()).startsWith("Your move") ? [one, other] : [other, one];
  await server.stop("SIGKILL");
  await expect(first.getByText("Connection lost")).toBeVisible();
  await button(first, /^Trade/).click();
  await host(PARLEY);
  await expect(second).toHaveTitle(/^Your move/);
  await expect(first.getByText("Connection lost")).toBeHidden();

  await button(second, "Menu").click();
  await button(second, "Your online matches").click();
  await second.getByRole("link", { name: /Your move$/ }).click();
  await button(second, "Menu").click();
  await button(second, "Concede").click();
  await button(second, "Concede").click();
  await expect(first.locator(".ending")).toContainText(/Victory.* conceded/);
  await expect(watcher.locator(".ending h2")).toContainText(first === one ? MARKUP : "West");
  await expectAccessibleAtBothSizes(first);

  await button(first, "Rematch").click();
  await button(second, "Accept the rematch").click();
  await expect(second).toHaveTitle(/^Your move/);
});
