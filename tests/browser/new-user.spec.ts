import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { BUILT_STUDIO, cell, downloadFrom, openPanel, pagesOf, settled, test, typeInCell } from "./studio.testing.ts";
import { button, card, start } from "./table.testing.ts";

/** Kindle makes each fire card that follows it hit again. */
const CARDS = [
  ["Kindle", "Avivar", "0", "3", "", "until end of turn, after play fire by you, deal 3 to enemy"],
  ["Ember", "Ascua", "1", "3", "fire", "dael 4 to enemy"],
  ["Bandage", "Venda", "1", "1", "", "restore 3 to you"],
];

test("a new user copies a game, adds cards, plays, measures, prints and publishes them", async ({
  page,
  host,
  folderOf,
}) => {
  await page.goto(await host(BUILT_STUDIO));
  await page.getByRole("link", { name: "Copy Skirmish" }).click();

  await test.step("adds three cards, and is told where the typo is", async () => {
    for (const cells of CARDS) {
      await button(page, "Add card").click();
      for (const text of cells) {
        await page.keyboard.type(text);
        await page.keyboard.press("Tab");
      }
    }
    await settled(page);
    const problem = page.locator(".st-problem");
    await expect(problem).toHaveText('Error: cards.csv, line 12 unknown verb "dael"; did you mean "deal"?');
    await problem.click();
    const typo = cell(page, "Ember", "effect");
    await expect(typo).toHaveAttribute("aria-invalid", "true");
    await expect(typo).toHaveAttribute("aria-selected", "true");
    await typeInCell(page, typo, "deal 4 to enemy");
    await expect(button(page, "No problems")).toBeVisible();
    await cell(page, "Ember", "name").click();
    await expect(page.locator(".st-preview .card")).toContainText("Deal 4 damage.");
    await settled(page);
    await page.reload();
    await expect(cell(page, "Bandage", "effect")).toHaveText("restore 3 to you");
  });

  await test.step("plays the two that combine", async () => {
    const playtest = await openPanel(page, "Playtest");
    const table = page.frameLocator(".playtest iframe");
    await playtest.getByRole("tab", { name: "Position" }).click();
    for (const [index, name] of ["Kindle", "Ember"].entries()) {
      await button(page, "Put a card in Hand").click();
      await page.getByRole("dialog").locator("input").first().fill(name);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(playtest.getByText(`Step ${2 * index + 1} of ${2 * index + 1}`)).toBeVisible();
      await table
        .getByRole("button", { name: new RegExp(`^${name}\\.`) })
        .last()
        .click();
      await expect(playtest.getByText(`Step ${2 * index + 2} of ${2 * index + 2}`)).toBeVisible();
    }
    await expect(table.getByText("17/24")).toBeVisible();
  });

  await test.step("measures them", async () => {
    const measure = await openPanel(page, "Measure");
    await measure.getByRole("combobox", { name: "Matches" }).selectOption("100");
    await button(page, "Simulate").click();
    await expect(measure.getByText("Matches played")).toBeVisible();
    await expect(measure.locator(".measure-result dd").last()).toHaveText("100");
  });

  await test.step("prints them", async () => {
    const print = await openPanel(page, "Print");
    // Skirmish's 19, and the 7 new copies.
    await expect(print.getByText("26 cards on 3 pages")).toBeVisible();
    const { bytes } = await downloadFrom(button(page, "Download PDF"));
    expect(pagesOf(bytes)).toBe(3);
  });

  await test.step("publishes the game, and plays it from a plain file server", async () => {
    await openPanel(page, "Publish");
    const { bytes } = await downloadFrom(button(page, "Download the site"));
    const files = Object.entries(unzipSync(bytes)).filter(([path]) => !path.endsWith("/"));
    // This seed deals both.
    await start(page, await host(folderOf(Object.fromEntries(files))), "sparks");
    await card(page, "Kindle").click();
    await card(page, "Ember").click();
    await expect(page.getByText("17/24")).toBeVisible();
  });
});
