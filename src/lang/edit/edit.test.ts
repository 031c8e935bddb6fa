import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { bundledGames } from "../../node/game-folders.ts";
import { readCsv } from "../read/sheets/csv.ts";
import { toPlain } from "../read/tree.ts";
import { openSheet } from "./open-sheet.ts";
import { cellAt, duplicateRow, insertRows, removeRows, rowLines, setCells, sheetText, tidy } from "./sheet.ts";
import { parseYaml, pathAt, setInYaml, setTranslation } from "./yaml-text.ts";

const RULES = { columns: new Map(), languages: ["en", "es"] };
const open = (file, text) => openSheet(file, text, RULES);
const set = (file, text, row, cells) => sheetText(setCells(open(file, text), new Map([[row, cells]])));

test("every bundled sheet comes back byte for byte", () => {
  const files = bundledGames().flatMap(({ folder }) =>
    readdirSync(folder)
      .filter((name) => /\.(csv|yaml)$/.test(name))
      .map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")])
      .filter(([, text]) => !/^format:/m.test(text) || /^cards:/m.test(text)),
  );
  expect(files.length).toBeGreaterThan(20);
  for (const [name, text] of files) {
    const sheet = open(name, text);
    expect(sheetText(sheet), name).toBe(text);
    expect(sheet.rows.filter(({ broken }) => broken)).toEqual([]);
  }
});

test("whatever is typed into a cell is what a reader finds there", () => {
  const piece = fc.constantFrom(..."ab1 ,;\"'#:-=@{}[]|>*&\\é\n\t", "null", ": ", " #", "\n  ", "\r\n");
  const typed = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(typed, (text) => {
      fc.pre(tidy(text) !== "");
      for (const csv of ["name,text,cost\nA,x,1\n", "name;text;cost\r\nA;x;1"]) {
        const [row] = readCsv("a.csv", set("a.csv", csv, 0, { text }), RULES, []);
        expect(toPlain(row)).toEqual({ name: "A", text: tidy(text), cost: "1" });
      }
      for (const yaml of ["- name: A\n  note: x # why\n  cost: 1\n", "- { name: A, note: x, cost: 1 }\n"]) {
        const [card] = parse(set("a.yaml", yaml, 0, { note: text }), { schema: "failsafe" });
        expect({ ...card, note: card.note.trimEnd() }).toEqual({ name: "A", note: tidy(text), cost: "1" });
      }
    }),
    { seed: 1, numRuns: 120 },
  );
});

describe("CSV", () => {
  const CSV =
    'sep=;\r\nMy cards\r\nTitle; Cost ;Notes\r\n# Attacks\r\n"Jab"; 1 ;"two\nlines"\r\n;;\r\nHook;2\r\n# The end';

  test("an edit keeps the title, remarks, spaces, quotes, separator and line ends", () => {
    expect(set("a.csv", CSV, 1, { Notes: "a;b" })).toBe(CSV.replace("Hook;2", 'Hook;2;"a;b"'));
    expect(set("a.csv", CSV, 0, { Title: "Poke" })).toBe(CSV.replace("Jab", "Poke"));
  });

  test("text that a spreadsheet would run as a formula is guarded, and a negative number is not", () => {
    expect(set("a.csv", "name,cost\nA,1\n", 0, { name: "=1+1", cost: "-2" })).toBe("name,cost\n'=1+1,-2\n");
  });

  test("rows and columns are added and removed, and remarks stay", () => {
    const sheet = insertRows(open("a.csv", "name,cost\n# Attacks\nJab,1\nHook,2"), 2, [{ name: "Kick", icon: "boot" }]);
    const edited = removeRows(duplicateRow(sheet, 1, { name: "Hook 2" }), new Set([0]));
    expect(sheetText(edited)).toBe("name,cost,icon\n# Attacks\nHook,2,\nHook 2,2,\nKick,,boot\n");
  });

  test("a place in the file leads to its cell", () => {
    const sheet = open("a.csv", CSV);
    const at = (line, column) => cellAt(sheet, rowLines(sheet), { file: "a.csv", line, column });
    expect([at(6, 2), at(8, 6), at(4, 1)]).toEqual([
      { row: 0, heading: "Notes" },
      { row: 1, heading: "Cost" },
      undefined,
    ]);
  });
});

describe("YAML", () => {
  const YAML = `# Foes
- id: rat # small
  name: { en: Rat, es: { one: Rata, gender: f } }
  hp:   3 # weak
  intents:
    # First
    - bite
    - run

- { name: Bat, hp: 2 }
`;

  test.each([
    [0, { hp: "4" }, "hp:   3 # weak", "hp: 4 # weak"],
    [0, { hp: "a\n  b" }, "hp:   3 # weak", "hp: | # weak\n    a\n      b"],
    [0, { hp: "" }, "hp:   3 # weak", "hp: # weak"],
    [0, { "name.es": "Ratón" }, "Rata", "Ratón"],
    [0, { color: "#fff" }, "- run\n", '- run\n  color: "#fff"\n'],
    [0, { intents: "claw\nrun\nhide" }, "- bite\n    - run", "- claw\n    - run\n    - hide"],
    [0, { intents: "bite" }, "\n    - run", ""],
    [1, { "name.es": "Murciélago" }, "name: Bat", "name: { en: Bat, es: Murciélago }"],
    [1, { intents: "repeat 2, bite" }, "hp: 2 }", 'hp: 2, intents: ["repeat 2, bite"] }'],
  ])("row %i takes %j, and all else stays", (row, cells, before, after) => {
    expect(set("a.yaml", YAML, row, cells)).toBe(YAML.replace(before, after));
    const windows = (text) => text.replaceAll("\n", "\r\n");
    expect(set("a.yaml", windows(YAML), row, cells)).toBe(windows(YAML.replace(before, after)));
  });

  test("cards by id, inside game.yaml, are renamed and added without touching the rest", () => {
    const game = "format: 1\ncards:\n  jab:\n    cost: 1\n\n# Play\nflow: win\n";
    const sheet = insertRows(open("game.yaml", set("game.yaml", game, 0, { id: "poke" })), 1, [
      { name: "Big hook", cost: "2" },
    ]);
    expect(sheetText(sheet)).toBe(
      "format: 1\ncards:\n  poke:\n    cost: 1\n  big_hook:\n    name: Big hook\n    cost: 2\n\n# Play\nflow: win\n",
    );
  });

  test("a broken card and a nested one are left alone, and their neighbours can still be edited", () => {
    const text = "- name: [oops\n- name: B\n  hand:\n    - { name: C }\n";
    expect(set("a.yaml", text, 0, { name: "A" })).toBe(text);
    expect(set("a.yaml", text, 1, { name: "D", hand: "x" })).toBe(text.replace("B", "D"));
  });

  test("an empty sheet, and one written as JSON, can be edited", () => {
    for (const empty of ["# None yet\n", "# None yet\n[]\n"])
      expect(parse(sheetText(insertRows(open("a.yaml", empty), 0, [{ name: "A" }])))).toEqual([{ name: "A" }]);
    expect(parse(set("a.yaml", '[{ "name": "A" },\n{ "name": "B" }]', 1, { cost: "2" }))).toEqual([
      { name: "A" },
      { name: "B", cost: 2 },
    ]);
  });

  test("any text in a file is found by its place, and translated", () => {
    const game = "help: |\n  One.\n\n  Two.\nstats:\n  hp:\n    name:\n      en: health\nflow: win\n";
    expect(pathAt(parseYaml(game), game.indexOf("en:"))).toEqual(["stats", "hp", "name"]);
    const help = pathAt(parseYaml(game), game.indexOf("One"));
    expect(setTranslation(game, help, "es", "en", "Uno.")).toContain(
      "help:\n  en: |\n    One.\n\n    Two.\n  es: Uno.\nstats:",
    );
    expect(setInYaml(game, ["table", "theme", "sky"], "red")).toBe(`${game}table: { theme: { sky: red } }\n`);
  });
});
