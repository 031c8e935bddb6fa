import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { compileGame } from "../../src/engine/index.ts";
import { runScenarioFile } from "../../src/lab/scenarios/run.ts";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { openPanel, settled, test } from "./studio.testing.ts";
import { button, edit, expectAccessible } from "./table.testing.ts";

const SCENARIO = "tests/playtest-1.yaml";

const tableIn = (page: Page) => page.frameLocator(".playtest iframe");
const cardsIn = (page: Page, name: string) => tableIn(page).getByRole("button", { name: new RegExp(`^${name}\\.`) });
const zone = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const news = (page: Page) => page.locator(".playtest-tools > .st-callout");

async function expectStep(page: Page, step: number | string, of = step): Promise<void> {
  await expect(page.locator(".playtest[aria-busy=false] .playtest-transport")).toHaveText(
    new RegExp(`^Step ${step} of ${of}$`),
  );
}

async function runSteps(page: Page, steps: string): Promise<void> {
  await page.getByLabel("Or write steps").fill(steps);
  await button(page, "Run").click();
}

async function passes(folder: string): Promise<boolean> {
  const game = compileGame(await loadSources(folder));
  return runScenarioFile(game, SCENARIO, readFileSync(join(folder, SCENARIO), "utf8"))[0].passed;
}

test("a designer sets a position, asks why, saves it, and edits the rules under it", async ({ page, dev, copy }) => {
  edit(copy, "cards.csv", (text) => text.replace("Twin strike", "<b>Twin</b>"));
  await dev(copy);
  await openPanel(page, "Playtest");
  await tab(page, "Position");
  await expect(zone(page, "Draw pile")).toContainText("5 · hidden");
  await button(page, "Put a card in Hand").click();
  await page.getByRole("dialog").getByLabel("Search").fill("twin");
  await expectAccessible(page);
  await page.getByRole("dialog").getByLabel("Search").press("Enter");
  await expectStep(page, 1);
  await button(page, "Blob").click();
  await page.getByRole("dialog").getByLabel("Health", { exact: true }).fill("9");
  await page.getByRole("dialog").getByLabel("Health", { exact: true }).press("Enter");
  await expectStep(page, 2);
  await button(page, "Close").click();
  await zone(page, "Draw pile").getByRole("button", { name: "Think" }).click();
  await page.getByLabel("Move to").selectOption({ label: "Player 1: Hand" });
  await button(page, "Move").click();
  await expect(cardsIn(page, "Think")).toHaveCount(1);
  await runSteps(page, "dael 1 to enemy");
  await expect(news(page)).toContainText('did you mean "deal"?');
  await cardsIn(page, "<b>Twin</b>").click();
  await expectStep(page, 4);
  await expect(tableIn(page).getByText("1/24")).toBeVisible();

  await button(page, "To the start").click();
  await expectStep(page, 0, 4);
  await expect(tableIn(page).getByText("24/24")).toBeVisible();
  await page.getByRole("slider", { name: "Step" }).fill("2");
  await expect(tableIn(page).getByText("9/24")).toBeVisible();
  await button(page, "To the last step").click();
  await expectStep(page, 4);

  await button(page, "Save as scenario").click();
  await expect(news(page)).toContainText(SCENARIO);
  await settled(page);
  expect(await passes(copy)).toBe(true);

  await button(page, "Playtest beside").click();
  await tab(page, "Log");
  await button(page, "You deal 4 damage to Blob.").first().click();
  const why = page.getByRole("region", { name: "Why did that happen?" });
  await expect(why.getByRole("listitem").nth(-2)).toContainText("The effect of <b>Twin</b>deal 4 to enemycards.csv:6");
  await expectAccessible(page);
  await why.getByRole("button", { name: /^game.yaml/ }).click();
  await expect(page.locator(".cm-activeLine")).toContainText("fight foe");
  await expect(page.locator(".cm-content")).toBeFocused();

  edit(copy, "cards.csv", (text) => text.replace("deal 4", "deal 3"));
  await expect(news(page)).toContainText("All 4 steps were played again");
  await expect(tableIn(page).getByText("3/24")).toBeVisible();
  // The new table must not take the keyboard from the editor.
  await expect(page.locator(".cm-content")).toBeFocused();
  expect(await passes(copy)).toBe(false);
  await tab(page, "Scenarios");
  const failures = page.locator(".playtest-scenarios [data-passed=false]");
  await expect(failures.filter({ hasText: "Play → <b>Twin</b>, at step 4" })).toContainText(SCENARIO);
  await expect(page.locator(".playtest-scenarios [data-passed=true]").first()).toBeAttached();
  await tab(page, "Log");
  edit(copy, "cards.csv", (text) => text.replace("Doble golpe,1", "Doble golpe,9"));
  await expect(news(page)).toContainText("Step 4 (play twin) cannot be played");
  await expectStep(page, 3);
  edit(copy, "cards.csv", (text) => text.replace("Doble golpe,9", "Doble golpe,1"));
  await expectStep(page, 4);

  await page.reload();
  await expectStep(page, 4);
  await tab(page, "Position");
  // Each of the million turns that the engine allows would shuffle thousands of cards.
  await runSteps(page, "create 9000 strike in deck; repeat forever, shuffle deck");
  await button(page, "Stop").click();
  await expectStep(page, 4);
  await button(page, "A move").click();
  await expectStep(page, 5);
  await page.setViewportSize({ width: 390, height: 844 });
  await openPanel(page, "Playtest");
  await expect(tableIn(page).getByRole("heading", { name: "Add a card to your deck" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "To the end").click();
  await expect(tableIn(page).getByRole("heading", { name: "Victory" })).toBeVisible();
});

test("a duel is played from either seat, against the bot or by hand", async ({ page, dev, folderOf }) => {
  const folder = folderOf({});
  cpSync(packagePath("games", "tavern"), folder, { recursive: true });
  await dev(folder);
  await openPanel(page, "Playtest");
  await expectStep(page, "\\d+");
  await button(page, "A turn").click();
  await expect(tableIn(page).locator(".counter")).toHaveText("Turn 1");
  await tab(page, "Position");
  const hands = zone(page, "Hand");
  await expect(hands.last()).toContainText("hidden");
  const theirs = await hands.last().getByRole("button").first().innerText();
  await expect(cardsIn(page, theirs)).toHaveCount(0);
  await tab(page, "Set-up");
  await page.getByLabel("Seat shown").selectOption({ label: "Player 2" });
  await expect(cardsIn(page, theirs).first()).toBeVisible();

  await page.getByLabel("Seat shown").selectOption({ label: "Every seat in turn" });
  await expect(cardsIn(page, theirs)).toHaveCount(0);
  await tableIn(page).getByRole("button", { name: "End turn" }).click();
  await expect(tableIn(page).locator(".counter")).toHaveText("Turn 2");
  await page.getByLabel("Seat shown").selectOption({ label: "Player 2" });
  await expectStep(page, "\\d+");
  await tableIn(page).getByRole("button", { name: "End turn" }).click();
  await expect(tableIn(page).locator(".counter")).toHaveText("Turn 4");
});
