import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { serveTable } from "../../src/site/serve.ts";
import { BUILT_STUDIO, cell, downloadFrom, openPanel, paste, settled, test, typeInCell } from "./studio.testing.ts";
import { button, edit, expectAccessible, SKIRMISH } from "./table.testing.ts";

const GAME = `format: 1
name: Duel # a working title
uses: [combat]
flow: begin run; fight rat; win
cards:
  - { id: rat, name: Rat, kind: enemy, hp: 12, intents: [deal 2 to hero] }
`;
/** As a Spanish Excel saves it. */
const SHEET =
  "Name;Cost;Starter;Effect;Notes\r\n# Attacks\r\nJab;1;5;deal 3 to enemy;rápida\r\nHook;2;5;deal 7 to enemy;\r\n";
const MARKUP = "<img src=x onerror=alert(1)>";
const PICTURE = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6"/>');

async function expectAccessibleAtBothSizes(page: Page): Promise<void> {
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 1440, height: 900 });
  await expectAccessible(page);
}

test("a folder is edited in the studio and in another program, and nothing is lost", async ({
  page,
  dev,
  folderOf,
}) => {
  const folder = folderOf({ "game.yaml": GAME, "cards.csv": Buffer.from(SHEET, "latin1") });
  const onDisk = async (file: string, encoding = "latin1") => {
    await settled(page);
    return readFileSync(join(folder, file), encoding);
  };
  const saveInExcel = (text: string) => writeFileSync(join(folder, "cards.csv"), text, "latin1");
  const server = await dev(folder);

  await test.step("an edit changes only its cell, and can be undone", async () => {
    await typeInCell(page, cell(page, "Hook", "Notes"), "lenta; difícil");
    expect(await onDisk("cards.csv")).toBe(SHEET.replace("enemy;\r", 'enemy;"lenta; difícil"\r'));
    await page.keyboard.press("Control+d");
    await expect(cell(page, "Hook 2", "Cost")).toHaveText("2");
    await button(page, "Delete").click();
    await paste(page, "Effect\tTitle\r\ndraw 2\tThink\r\n");
    await expect(cell(page, "Think", "Effect")).toHaveText("draw 2");
    for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
    expect(await onDisk("cards.csv")).toBe(SHEET);
  });

  await test.step("another program's save shows at once, and one that would undo the studio's is asked about", async () => {
    const opened = SHEET.replace("Jab;1", "Jab;0");
    saveInExcel(opened);
    await expect(cell(page, "Jab", "Cost")).toHaveText("0");
    await typeInCell(page, cell(page, "Hook", "Cost"), "3");
    await settled(page);
    saveInExcel(opened.replace("deal 3", "deal 4"));
    await expect(page.getByRole("dialog", { name: "Two versions of cards.csv" })).toContainText("Hook;3;5");
    await expectAccessible(page);
    await button(page, "Combine both").click();
    expect(await onDisk("cards.csv")).toBe(opened.replace("deal 3", "deal 4").replace("Hook;2", "Hook;3"));
  });

  await test.step("markup in a name stays text, and a picture finds its card", async () => {
    await typeInCell(page, cell(page, "Hook", "Name"), MARKUP);
    await expect(page.locator(".st-preview .card-name")).toHaveText(MARKUP);
    await expectAccessibleAtBothSizes(page);
    await button(page, "Icon").click();
    await page.getByLabel("Search icons").fill("broadsword");
    await button(page, "broadsword").click();
    expect(await onDisk("cards.csv")).toContain("Notes;icon\r\n");
    const pictures = await openPanel(page, "Pictures");
    await page
      .getByLabel("Add pictures")
      .setInputFiles(["JAB.svg", "scan.svg", "rat.png"].map((name) => ({ name, mimeType: "", buffer: PICTURE })));
    await expect(pictures).toContainText("damaged or not pictures, and were left out: rat.png");
    await page.getByLabel("Card for scan.svg").fill(MARKUP);
    await page.keyboard.press("Enter");
    await expect(pictures.locator("li strong")).toHaveText(["Jab", MARKUP]);
    await settled(page);
    expect((await loadSources(folder)).pictures).toContain("images/JAB.svg");
  });

  await test.step("missing translations are listed, and filled in", async () => {
    const translate = await openPanel(page, "Translate");
    await button(page, "Add Spanish").click();
    await expect(translate).toContainText("4 texts to translate");
    await page.getByLabel("name in Spanish", { exact: true }).fill("Duelo");
    await page.getByLabel("rat › name in Spanish").fill("Rata");
    await page.getByLabel("jab › name in Spanish").fill("Directo");
    await expectAccessible(page);
    expect(await onDisk("game.yaml")).toContain("name: { en: Duel, es: Duelo } # a working title");
    expect(await onDisk("game.yaml")).toContain("name: { en: Rat, es: Rata }, kind");
    expect(await onDisk("cards.csv")).toContain("rápida;;Directo\r\n");
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  });

  await test.step("the rules editor explains, completes and finds mistakes", async () => {
    const rules = await openPanel(page, "Rules");
    await rules.locator(".st-hue-verb", { hasText: "deal" }).hover();
    await expect(page.locator(".st-help")).toContainText("deal {amount} to {victim}");
    await rules.getByRole("textbox").press("Control+End");
    await page.keyboard.type("rules: after start turn, resto");
    await expect(rules.locator(".cm-lintRange-error")).toHaveText("resto");
    await page.getByRole("option", { name: /^restore/ }).click();
    await page.keyboard.type("1");
    await page.keyboard.press("Tab");
    await page.keyboard.type("you");
    await page.keyboard.press("Escape");
    expect(await onDisk("game.yaml")).toContain("\nrules: after start turn, restore 1 to you");
    await expect(rules.locator(".cm-lintRange-error")).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step("with the server gone, the text stays in the page", async () => {
    await server.close();
    await page.keyboard.type(" # unsaved");
    await expect(page.getByRole("alert")).toContainText("Your changes are not being saved");
    const { bytes } = await downloadFrom(button(page, "Download as a zip"));
    expect(strFromU8(unzipSync(bytes)["game.yaml"])).toContain("to you # unsaved");
  });
});

test("games are kept in the browser, and travel as zips", async ({ page, serve: _ }) => {
  const games = [{ id: "skirmish", folder: SKIRMISH, load: () => loadSources(SKIRMISH) }];
  const site = await serveTable({ games, webRoot: packagePath("dist", "web"), studioRoot: BUILT_STUDIO, port: 0 });
  await page.goto(site.url);
  await page.getByRole("link", { name: "Edit a copy" }).click();
  await typeInCell(page, cell(page, "Strike", "cost"), "9");
  await settled(page);
  await button(page, "Project menu").click();
  await page.getByLabel("Name of the game").fill("Brawl");
  await button(page, "Rename").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Brawl");
  await settled(page);
  await button(page, "Project menu").click();
  const { name, bytes } = await downloadFrom(button(page, "Download as a zip"));
  expect(name).toBe("brawl.zip");
  await page.getByRole("link", { name: "All projects" }).click();
  await expect(page.getByRole("link", { name: "Copy Skirmish" })).toBeVisible();
  await button(page, "Delete Brawl").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("Your games")).toHaveCount(0);
  await page.getByLabel("Español").check();

  const open = (buffer: Buffer) =>
    page.getByLabel("Abrir un zip").setInputFiles({ name, mimeType: "application/zip", buffer });
  await open(Buffer.from(zipSync({ "game.yaml": bytes, "../cards.csv": bytes })));
  await expect(page.getByRole("alert")).toContainText("«../cards.csv» quedaría fuera de la carpeta del juego");
  await expectAccessibleAtBothSizes(page);
  await open(bytes);
  await expect(cell(page, "Strike", "cost")).toHaveText("9");
  await expect(page.locator(".st-preview .card-name")).toHaveText("Golpe");

  await page.goto(`${site.url}studio`);
  await page.getByRole("button", { name: /^Juego nuevo vacío/ }).click();
  await page.getByLabel("Nombre del juego").fill("Mareas");
  await page.keyboard.press("Enter");
  await button(page, "Añadir carta").click();
  await page.keyboard.type("Ola");
  await expect(page.locator(".st-preview .card-name")).toHaveText("Ola");
  await settled(page);
  await page.goto(`${site.url}studio/`);
  await expect(page.locator(".st-projects strong")).toHaveText(["Mareas", "Brawl"]);
  await site.close();
});

test("a sheet of 5,000 cards has only the rows in sight on the page, and takes every key", async ({
  page,
  dev,
  copy,
}) => {
  // Only the cards' names, since it is the grid that is on trial here, and not the checker.
  const names = Array.from({ length: 5000 }, (_, index) => `,Card ${index},Carta ${index}\n`);
  edit(copy, "cards.csv", (text) => text + names.join(""));
  await dev(copy);
  await page.getByRole("grid").press("Control+End");
  await expect(cell(page, "Card 4999", "name")).toBeInViewport();
  expect(await page.getByRole("row").count()).toBeLessThan(40);
  await page.getByLabel("Search cards").fill("carta 4321");
  await expect(page.getByRole("rowheader")).toHaveCount(1);
  await typeInCell(page, cell(page, "Card 4321", "effect"), "repeat forever, draw 1");
  await expect(page.locator(".st-preview .card-text")).toContainText(/draw/i);
  await settled(page);
  expect(readFileSync(join(copy, "cards.csv"), "utf8")).toContain(',Carta 4321,,,,"repeat forever, draw 1"\n');
});
