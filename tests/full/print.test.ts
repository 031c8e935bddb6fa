import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { cardwright, cardwrightJson, copyOfSkirmish } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { blocksIn, readPage } from "../docs/pages.testing.ts";

const pdfIn = (file) => readFileSync(file, "latin1");
const pagesOf = (pdf) =>
  [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(([, width, height]) => `${width}x${height}`);

async function colorAt(file, left, top) {
  return [...(await sharp(file).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())];
}

test("the manual's commands write what it says", async () => {
  const cwd = temporaryFolder();
  const [plain, duplex, changed, pictures] = blocksIn(readPage("docs", "printing.md"), "sh")[0]
    .trim()
    .split("\n")
    .map((line) => () => cardwrightJson(line.split(" ").slice(1), cwd).json);
  expect(plain()).toMatchObject({ cards: { strike: 5, defend: 4, heavy: 1, blob: 1 }, pages: 3, problems: [] });
  expect(pagesOf(pdfIn(join(cwd, "cards.pdf")))).toEqual(["595x841", "595x841", "595x841"]);
  expect(pdfIn(join(cwd, "cards.pdf"))).toMatch(/Cinzel-Bold[\s\S]*FontFile2/);
  expect(duplex().pages).toBe(8);
  expect(new Set(pagesOf(pdfIn(join(cwd, "cards.pdf"))))).toEqual(new Set(["612x792"]));
  expect(changed()).toMatchObject({ pages: 0, files: [] });
  expect(existsSync(packagePath("games", "skirmish", "printed.json"))).toBe(false);

  expect(Object.keys(pictures().cards)).toHaveLength(6);
  expect(await sharp(join(cwd, "cards", "heavy.png")).metadata()).toMatchObject({
    width: 750,
    height: 1050,
    density: 300,
  });
  expect(readFileSync(join(cwd, "cards", "credits.txt"), "utf8")).toContain("game-icons.net");
  expect(readFileSync(join(cwd, "sheets", "sheets.txt"), "utf8")).toContain("Width: 4, Height: 2, Number: 6");
});

test("a game's own pictures and fonts are printed, and an edit is all that is printed next", async () => {
  const formats = ["png", "jpeg", "webp", "gif", "avif", "svg"];
  const folder = copyOfSkirmish({
    "game.yaml": (text) => text.replace("  theme:\n", "  theme:\n    fonts: { display: own.woff2, text: own.woff }\n"),
    "cards.csv": (text) =>
      `${text.replace("color\n", "color,image\n")}${[...formats, "bad"].map((format) => `${format},<i>${format},${format},,,,,,,red.${format}\n`).join("")}`,
  });
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="red"/></svg>';
  writeFileSync(join(folder, "red.svg"), svg);
  writeFileSync(join(folder, "red.bad"), "no picture");
  for (const format of formats.slice(0, -1))
    await sharp(Buffer.from(svg))
      .toFormat(format)
      .toFile(join(folder, `red.${format}`));
  copyFileSync(
    packagePath("node_modules/@fontsource/inter/files/inter-latin-100-normal.woff2"),
    join(folder, "own.woff2"),
  );
  copyFileSync(
    packagePath("node_modules/@fontsource/inter/files/inter-latin-200-normal.woff"),
    join(folder, "own.woff"),
  );

  const cwd = temporaryFolder();
  const { json, stderr } = cardwrightJson(["print", folder, "--out", "a.pdf", "--png", "png", "--dpi", "40"], cwd);
  expect(json.problems).toMatchObject([{ type: "picture", card: "bad", file: "cards.csv", line: 17 }]);
  expect(stderr).toContain('cards.csv:17:1: warning: <i>bad: the picture "red.bad" cannot be read');
  expect(pdfIn(join(cwd, "a.pdf"))).toContain("Inter-ExtraLight");
  expect(pdfIn(join(cwd, "a.pdf"))).not.toContain("Cinzel");
  expect(pdfIn(join(cwd, "a.pdf")).match(/\/Subtype \/Image/g)).toHaveLength(formats.length);
  for (const format of formats) {
    const [red, green] = await colorAt(join(cwd, "png", `${format}.png`), 50, 50);
    expect([format, red > 240 && green < 20]).toEqual([format, true]);
  }

  writeFileSync(join(folder, "cards.csv"), readFileSync(join(folder, "cards.csv"), "utf8").replace("deal 6", "deal 7"));
  const again = cardwrightJson(
    ["print", folder, "--changed", "--save-ink", "--out", "b.pdf", "--png", "ink", "--dpi", "40"],
    cwd,
  );
  expect(again.json.cards).toEqual({ strike: 5 });
  const brightness = async (file) => (await sharp(join(cwd, file)).stats()).channels[1].mean;
  expect(await brightness("png/strike.png")).toBeLessThan(150);
  expect(await brightness("ink/strike.png")).toBeGreaterThan(225);

  writeFileSync(join(folder, "printed.json"), "mine");
  expect(cardwright(["print", folder], cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a record"),
  });
  expect(readFileSync(join(folder, "printed.json"), "utf8")).toBe("mine");
});

test("a deck is printed as listed, though it is not legal", () => {
  const { stdout, stderr } = cardwright(
    ["print", "sigil", "--deck", "-", "--json"],
    temporaryFolder(),
    "4 Cinnabar Mine\n",
  );
  expect(JSON.parse(stdout)).toMatchObject({ cards: { mine: 4 }, files: ["sigil.pdf"] });
  expect(stderr).toMatch(/^standard input: warning: /);
});

test("wrong input is refused, and nothing is written", () => {
  const cwd = temporaryFolder();
  const refused = (args, input) => cardwright(["print", ...args], cwd, input);
  expect(refused(["skirmish", "--only", "strik"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "strike"'),
  });
  expect(refused(["skirmish", "--bleed", "9"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 0 to 6 mm"),
  });
  expect(refused(["sigil", "--deck", "-"], "4 Cinabar Mne\n")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Cinnabar Mine"),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
