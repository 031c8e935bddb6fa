import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readRules } from "../index.ts";
import { formatProblem } from "../problems.ts";
import { collectSources } from "../read/collect.ts";
import { openWorkbook } from "./open.ts";
import { workbookOf } from "./workbook.testing.ts";

const GAME =
  "format: 1\nflow: win\nkinds: { card:, spell: { is: card } }\nstats: { cost: { of: card }, copies: { of: card } }\n";

function load(bytes, yaml = "") {
  const sources = collectSources({
    file: (path) => (path === "game.yaml" ? `${yaml}\n${GAME}` : undefined),
    workbook: (path) => (path === "cards.xlsx" ? openWorkbook(bytes) : undefined),
    module: () => undefined,
  });
  // A save carries nothing but this JSON.
  const { rules, problems } = readRules(JSON.parse(JSON.stringify(sources)));
  const cards = rules?.definitions
    .filter(({ listed }) => listed)
    .map(({ id, kind, stats, notes, text }) => ({ id, kind, ...stats, ...notes, ...text }));
  return { sources, cards, problems: problems.map(formatProblem) };
}

describe("a workbook", () => {
  it("is read from under a title, with stored values, rich text and line breaks", () => {
    const rich = 't="inlineStr"><is><r><t>Hit</t></r><r><t>_x000D_\ntwice</t></r><rPh><t>x</t></rPh></is>';
    const rows = [
      ["My cards"],
      [],
      ["", " TITLE ", "Qty", "Cost", "Text", "Odds"],
      [
        "",
        "Dragón",
        2,
        { xml: "><f>0.1*30</f><v>3.0000000000000004</v>" },
        { xml: rich },
        { xml: 's="3"><v>0.25</v>' },
      ],
    ];
    expect(load(workbookOf({ Cards: { rows, merged: ["A1:F1"] }, Empty: [] }))).toMatchObject({
      cards: [{ id: "dragon", copies: 2, cost: 3, en: "Hit\ntwice", Odds: "25%" }],
      problems: [],
    });
  });

  const tabs = workbookOf({
    Units: [["Name"], ["Imp"]],
    Spells: [["Name"], ["Zap"]],
    Notes: [["A secret plan"]],
  });

  it("gives the tabs that the game names, and keeps the rest out of its sources", () => {
    const yaml = "sheets: [{ file: cards.xlsx, tab: units }, { file: cards.xlsx, tab: [Spells], kind: spell }]";
    const { cards, sources } = load(tabs, yaml);
    expect(cards).toEqual([
      { id: "imp", kind: "card" },
      { id: "zap", kind: "spell" },
    ]);
    expect(JSON.stringify(sources)).not.toContain("secret");
  });

  it.each([
    ["", 'it has the tabs "Units", "Spells", "Notes"; name each one that holds cards'],
    ["sheets: [{ file: cards.xlsx, tab: Spels }]", 'it has no tab "Spels"; did you mean "Spells"?'],
    ["sheets: [{ file: cards.xlsx, tab: [Units, units] }]", '"cards.xlsx#Units" is listed twice'],
  ])("refuses the tabs of %j", (yaml, message) => {
    expect(load(tabs, yaml).problems).toEqual([expect.stringContaining(message)]);
  });

  it("fills in merged cells, under a header of two rows", () => {
    const rows = [["Name", "Numbers"], ["", "Cost", "Copies"], ["Cheap ones"], ["Imp", 1, 2], ["Zap", "", 3]];
    const merged = ["A1:A2", "B1:C1", "A3:C3", "B4:B5"];
    expect(load(workbookOf({ Cards: { rows, merged } }))).toMatchObject({
      cards: [
        { id: "imp", cost: 1, copies: 2 },
        { id: "zap", cost: 1, copies: 3 },
      ],
      problems: [expect.stringContaining('cards.xlsx#Cards:A3: warning: "Cheap ones" is merged along its row')],
    });
  });

  it.each([
    [
      ["Imp", { xml: 't="e"><f>X1</f><v>#REF!</v>' }],
      `B3: error: the spreadsheet's formula for "Cost" failed with #REF!`,
    ],
    [["Imp", { xml: "><f>1+1</f>" }], 'B3: error: the formula for "Cost" has no stored value'],
    [["Imp", { xml: 's="1"><v>45659</v>' }], 'B3: error: "2-Jan" is a date'],
    [["Imp", 1, { xml: 's="2"><v>45720</v>' }], 'C3: error: "4-Mar" is a date'],
    [["Imp", 1, "nothing\nrepeat 2, wim"], /C3: error: unknown verb "wim".*\n {2}repeat 2, wim\n {12}\^$/],
  ])("names the cell of %j", (row, message) => {
    const [problem] = load(workbookOf({ Units: [["Name", "Cost", "Effect"], [], row] })).problems;
    expect(problem).toMatch(/^cards.xlsx#Units:/);
    expect(problem).toMatch(message);
  });

  it("refuses a card's cell that is merged across columns", () => {
    const rows = [
      ["Name", "Cost", "Copies"],
      ["Imp", 1],
    ];
    expect(load(workbookOf({ Units: { rows, merged: ["B2:C2"] } })).problems).toEqual([
      expect.stringContaining('B2: error: this cell is merged across "Cost" and "Copies"'),
    ]);
  });

  it.each([
    ["empty", () => new Uint8Array(), "the file is empty"],
    ["CSV", () => strToU8("name\nImp"), "it is not a workbook"],
    ["locked", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "it has a password, or is in Excel's old .xls format"],
    ["another program's", () => zipSync({ "content.xml": strToU8("<a/>") }), "it is in another program's format"],
    ["cut short", () => tabs.slice(0, 400), "it is damaged or cut short"],
    ["huge", () => zipSync({ "xl/workbook.xml": new Uint8Array(41 * 2 ** 20) }, { level: 0 }), "more than 40 MB"],
  ])("says why a file that is %s cannot be read", (_, bytes, message) => {
    expect(load(bytes()).problems).toEqual([expect.stringContaining(message)]);
  });
});
