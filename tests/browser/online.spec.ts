import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { test } from "./online.testing.ts";
import {
  button,
  edit,
  expectAccessibleAtBothSizes,
  expectClearOnSmallPhone,
  hand,
  labels,
  tapUntil,
} from "./table.testing.ts";

const PARLEY = packagePath("tests", "browser", "parley");
const MARKUP = "<img src=x>{number}";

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

async function concede(page: Page): Promise<void> {
  for (const name of ["Menu", "Concede", "Concede"]) await button(page, name).click();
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
  launch,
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
  const { url } = await launch(stacks);
  const [ada, bo] = [await visitor(), await visitor()];

  await enterHall(ada, url, "North");
  await button(ada, "Invite friends").click();
  const link = await ada.getByLabel("Invite link").inputValue();
  await bringDeck(ada, /^Deep Works/);
  await bo.goto(link);
  await expect(bo.getByRole("list", { name: "Players" })).toContainText("North");
  await bo.getByLabel("Your name").fill("South");
  await bringDeck(bo, /^Deep Works/);
  await expectClearOnSmallPhone(ada.getByText("South is thinking"), ada.locator(".duel-near-hand"));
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

test("a quick match has a clock, emotes and a spectator, outlives its server, and ends in rematches", async ({
  launch,
  visitor,
}) => {
  const server = await launch(PARLEY);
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
  await launch(PARLEY);
  await expect(second).toHaveTitle(/^Your move/);
  await expect(first.getByText("Connection lost")).toBeHidden();

  await button(second, "Menu").click();
  await button(second, "Your online matches").click();
  await second.getByRole("link", { name: /Your move$/ }).click();
  await concede(second);
  await expect(first.locator(".ending")).toContainText(/Victory.* conceded/);
  await expect(watcher.locator(".ending h2")).toContainText(first === one ? MARKUP : "West");
  await expectAccessibleAtBothSizes(first);

  await button(first, "Rematch").click();
  await button(second, "Accept the rematch").click();
  await expect(second).toHaveTitle(/^Your move/);

  await concede(second);
  await button(first, "Rematch").click();
  await expect(first.getByText(/^Kept for/)).toBeVisible();
  await button(second, "Your online matches").click();
  await second.getByRole("link", { name: /Take your seat$/ }).click();
  await button(second, "Give up your seat").click();
  await expect(first.getByText(`${second === one ? MARKUP : "West"} declined. The seat is open.`)).toBeVisible();
});
