import { cpSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  button,
  centerOf,
  edit,
  expectClearOnSmallPhone,
  expectFitsAtBothSizes,
  labels,
  piece,
  playInstantly,
  tapUntil,
  test,
} from "./table.testing.ts";

/** Where a card that others overlap can be touched. */
const CORNER = { position: { x: 12, y: 12 } };

async function begin(page: Page, url: string, seed: string, language: string): Promise<void> {
  await playInstantly(page, language);
  await page.goto(`${url}?seed=${seed}`);
  await page.locator(".title-start").click();
}

test("Klondike is played by tap, drag and key, and its hints go on until it must be given up", async ({
  page,
  serve,
}) => {
  await begin(page, await serve({ klondike: packagePath("examples", "klondike") }), "b", "en");
  const column = (number: number) => labels(page.getByRole("list", { name: `Column ${number}` }).getByRole("button"));
  const laid = (name: string) => piece(page, ".cascades", name);

  await laid("Ten of clubs").click();
  expect(await column(1)).toEqual([expect.stringMatching(/^Jack of hearts/), expect.stringMatching(/^Ten of clubs/)]);

  await laid("Jack of hearts").hover(CORNER);
  await page.mouse.down();
  await page.mouse.move(...(await centerOf(laid("Queen of clubs"))), { steps: 3 });
  expect((await centerOf(laid("Ten of clubs")))[0]).toBeGreaterThan((await centerOf(laid("Nine of spades")))[0]);
  await page.mouse.up();
  expect([await column(1), (await column(5)).length]).toEqual([[], 3]);

  await laid("Nine of spades").focus();
  await page.keyboard.press("Enter");
  await expect(button(page, "Column 3.")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Stock: 24. Draw.").click();
  await expect(page.getByRole("list", { name: "Waste: 1" })).toBeVisible();
  await expectFitsAtBothSizes(page);

  await page.evaluate(async () => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    while (!find(".actions button")) {
      const hinted = find("[data-hinted=true]");
      const asking = find("[aria-busy=true]");
      (hinted ?? (asking ? null : find("[aria-label=Hint]")))?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page.locator(".counters [data-stat=redeals]")).toHaveText("0");
  await expect(button(page, "Stock: 0.")).toBeDisabled();
  await button(page, "Give up").click();
  await expect(page.locator(".ending")).toContainText("Defeat");
});

test("a round of Hearts is played to its standings, in Spanish", async ({ page, serve }, { outputDir }) => {
  cpSync(packagePath("examples", "hearts"), outputDir, { recursive: true });
  edit(outputDir, "game.yaml", (text) => `${text.replace("goal: 100", "goal: 1")}  bots: { normal: playout }\n`);
  await begin(page, await serve({ hearts: outputDir }), "a", "es");
  const held = (name: string) => piece(page, ".picker", name);

  const prompt = page.getByRole("heading", { name: "Pasa tres cartas a la izquierda" });
  await expectClearOnSmallPhone(prompt, page.locator(".nameplate, .card"));
  for (const name of ["Rey de picas", "Nueve de corazones", "Rey de tréboles"]) await held(name).click(CORNER);
  await button(page, "Confirmar").click();

  await expect(held("Nueve de picas")).toHaveAccessibleName(/Sale el dos de tréboles/);
  await held("Dos de tréboles").click(CORNER);
  await expect(page.getByRole("img", { name: /^Última baza: Dos de tréboles(, [^,]+){3}$/ })).toBeVisible();
  await expect(page.locator(".picker [data-state=ready]").first()).toBeVisible();
  await expectFitsAtBothSizes(page);

  await tapUntil(page, [".picker [data-state=ready]"], ".ending");
  const totals = (await page.locator(".standings td").allTextContents()).map(Number);
  expect(totals).toEqual(totals.toSorted((first, second) => first - second));
  expect(totals.reduce((sum, total) => sum + total)).toBe(26);
});
