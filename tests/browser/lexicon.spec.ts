import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { splitLetters } from "../../src/lang/letters.ts";
import { packagePath } from "../../src/node/index.ts";
import { readWordList } from "../../src/node/word-lists.ts";
import { blocksIn, readPage } from "../docs/pages.testing.ts";
import { button, centerOf, expectAccessible, test } from "./table.testing.ts";

const LEXICON = packagePath("games", "lexicon");

const tiles = (page: Page): Locator => page.locator(".rack-tiles button");
const faces = (page: Page): Promise<string[]> => page.locator(".rack-tiles .tile-letter").allTextContents();
const remark = (page: Page): Locator => page.locator(".remark");
const lastNews = (page: Page): Locator => page.getByRole("log");

function freeTile(page: Page, letter: string): Locator {
  const face = page.locator(".tile-letter").getByText(letter, { exact: true });
  return page.locator(".rack-tiles [data-use=free]", { has: face }).last();
}

async function begin(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator(".title-start").click();
  await expect(tiles(page)).toHaveCount(7);
}

/** Finds the longest word on a rack as a player would: from the list, and not from what the page knows. */
function speller(list: string, own: readonly string[]): (rack: readonly string[]) => string[] | undefined {
  const words = (readWordList(list) ?? "")
    .split("\n")
    .filter(({ length }) => length <= 7)
    .map((word) => splitLetters(word, own).map((letter) => letter.toUpperCase()))
    .filter(({ length }) => length >= 3)
    .sort((first, second) => second.length - first.length);
  const count = (letters: readonly string[], letter: string): number => letters.filter((is) => is === letter).length;
  return (rack) => words.find((word) => word.every((letter) => count(word, letter) <= count(rack, letter)));
}

/** Takes the first of every reward, and swaps the whole rack when it makes no word. */
async function playOut(page: Page, find: ReturnType<typeof speller>, play: (word: string[]) => Promise<void>) {
  while ((await page.locator(".ending").count()) === 0) {
    const word = find(await faces(page));
    if (await page.locator(".offer").count()) await page.locator(".offer .piece").first().click();
    else if (word !== undefined) {
      await play(word);
      await expect(lastNews(page)).toContainText(word.join(""));
    } else {
      await page.locator(".rack-decline").click();
      for (const tile of await tiles(page).all()) await tile.click();
      await page.locator(".rack-commit").click();
    }
  }
}

test("a run in English, typed on a desktop", async ({ page, serve }) => {
  await begin(page, `${await serve({ lexicon: LEXICON })}?seed=a`);
  expect(await faces(page)).toEqual([..."GRTSOEH"]);

  for (const [word, reason] of [
    ["he", "A word needs at least 3 tiles."],
    ["hurl", "You have no tile left for U."],
    ["hrt", "HRT is not in the word list."],
  ] as const) {
    await page.keyboard.type(`${word}\n`);
    await expect(remark(page)).toHaveText(reason);
    await expect(page.locator(".outlook-score")).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
  await expect(button(page, /^You\. Health 30 of 30/)).toBeVisible();

  await page.keyboard.type("Ghost");
  await expect(page.locator(".outlook-score")).toHaveText("14");
  await expect(page.locator(".place-right .next")).toHaveText("→ 30");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(button(page, /^Silverfish\. Health 30 of 44/)).toBeVisible();

  await playOut(page, speller("english", []), (word) => page.keyboard.type(`${word.join("")}\n`));
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  await expectAccessible(page);
});

test.describe("on a Spanish phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: "es-ES", hasTouch: true });

  test("a run in Spanish, tapped, across a reload", async ({ page, serve }) => {
    await begin(page, `${await serve({ lexicon: LEXICON })}?seed=a`);
    const find = speller("spanish", ["ch", "ll", "rr", "ñ"]);
    const tap = async (word: readonly string[]): Promise<void> => {
      for (const letter of word) await freeTile(page, letter).tap();
      await button(page, "Jugar").tap();
    };
    await tap([..."GTS"]);
    await expect(remark(page)).toHaveText("GTS no está en la lista de palabras.");
    await page.getByRole("textbox").fill("égo");
    await expect(page.locator(".outlook-score")).toHaveText("5");
    await expectAccessible(page);
    await button(page, "Jugar").tap();

    const before = await faces(page);
    await page.reload();
    await expect(tiles(page)).toHaveCount(7);
    expect((await faces(page)).sort()).toEqual(before.sort());

    await playOut(page, find, tap);
    await expect(page.getByRole("heading", { name: "Victoria" })).toBeVisible();
    await expectAccessible(page);
  });
});

test("the rack is reordered for free, a swap can be cancelled, and a hint is laid out", async ({ page, serve }) => {
  await begin(page, `${await serve({ lexicon: LEXICON })}?seed=a`);
  await page.mouse.move(...(await centerOf(tiles(page).nth(0))));
  await page.mouse.down();
  await page.mouse.move(...(await centerOf(tiles(page).nth(3))), { steps: 6 });
  await page.mouse.up();
  await freeTile(page, "H").focus();
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Shift+ArrowLeft");
  expect(await faces(page)).toEqual([..."RTSGHOE"]);
  await expect(page.locator(".slate")).toHaveText("Spell a word");
  await button(page, "Shuffle the tiles").click();
  expect(await faces(page)).not.toEqual([..."RTSGHOE"]);

  await button(page, "Swap").click();
  await freeTile(page, "G").click();
  await button(page, "Cancel").click();
  await expect(button(page, "Discards: 0")).toBeVisible();
  await page.keyboard.type("hg");
  await button(page, "Swap").click();
  await button(page, "Swap 2").click();
  await expect(lastNews(page)).toContainText("Silverfish deals 2 damage");
  await expect(button(page, "Discards: 2")).toBeVisible();

  await button(page, "Hint").click();
  await expect(page.locator(".slate")).toHaveAttribute("data-valid", "true");
});

test("a word game with no layout is playable, with twins, QU and a blank", async ({ page, serve, copy }) => {
  writeFileSync(join(copy, "game.yaml"), blocksIn(readPage("docs", "words.md"), "yaml")[0] ?? "");
  writeFileSync(join(copy, "cards.csv"), "id\n");
  await begin(page, await serve({ words: copy }));
  await page.keyboard.type("squat\n");
  for (const letter of ["QU", "?"]) await freeTile(page, letter).click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "I", exact: true }).click();
  await freeTile(page, "T").click();
  await button(page, "Play").click();
  await expect(button(page, /^You\. Points 22/)).toBeVisible();
  await button(page, "Give up").click();
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
});
