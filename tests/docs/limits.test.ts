import { expect, test } from "vitest";
import { FULL_TANK } from "../../src/engine/run/frames.ts";
import { figureOf, LIMITS } from "../../src/lang/limits.ts";
import { ENGINE_CASES } from "../limits/cases.ts";
import { readPage } from "./pages.testing.ts";

/** How the row of each limit starts. */
const ROWS = {
  fileBytes: "One file",
  zipBytes: "A game's zip",
  files: "Files in a zip",
  characters: "Characters in all",
  workbookBytes: "A workbook's",
  workbookElements: "XML elements",
  cards: "Cards |",
  cells: "Cells",
  columns: "Columns",
  tags: "Tags",
  sectionEntries: "Entries",
  cardFields: "Cards, times",
  yamlTokens: "Keys",
  yamlDepth: "Depth of lists",
  aliasedValues: "Values that",
  aliasedCharacters: "Characters that",
  ruleWords: "Words and symbols in all",
  ruleCharacters: "Characters in one",
  lineWords: "Words and symbols on",
  lineDepth: "Depth on",
  indents: "Levels",
  calls: "Verbs and values",
  mistakes: "Problems",
  resolutions: "Resolutions",
  saveCharacters: "Characters |",
  saveValues: "Values |",
  saveDepth: "Depth |",
};

test("the page of limits gives every limit as the source has it, and no other", () => {
  const rows = readPage("docs", "limits.md").match(/^\| .* \| \d.* \|$/gm);
  const expected = [
    ...Object.keys(LIMITS).map((limit) => [ROWS[limit], figureOf(limit)]),
    ["Entities", ENGINE_CASES.entities.works.toLocaleString("en")],
    ["Turns of loops", FULL_TANK.toLocaleString("en")],
  ];
  const figureIn = (start) =>
    rows
      .find((row) => row.startsWith(`| ${start}`))
      ?.split("|")[2]
      .trim();
  expect(expected.map(([start]) => [start, figureIn(start)])).toEqual(expected);
  expect(rows).toHaveLength(expected.length);
});
