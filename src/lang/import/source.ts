// A file to import: its tabs, and the headings that each seems to have.
import { GameError, isError, type Problem, refusalAt, startOf } from "../problems.ts";
import { decodeText } from "../read/decode.ts";
import { readCsv } from "../read/sheets/csv.ts";
import type { Grid } from "../read/sheets/delimited.ts";
import { findTable, gridsOf } from "../read/sheets/find-table.ts";
import { foldHeading, type HeadingRules } from "../read/sheets/headings.ts";
import { notASheet, rowsOf, sheetFormat } from "../read/sheets/sheets.ts";
import { tabFile } from "../read/sheets/tabs.ts";
import { otherFormat } from "../read/sheets/workbooks.ts";
import { withExcerpts } from "../read/source-text.ts";
import { child, type Mapping, stringOf } from "../read/tree.ts";
import { readYaml } from "../read/yaml/yaml.ts";
import { openWorkbook } from "../workbook/open.ts";
import { OTHER_NAMES } from "./synonyms.ts";

export interface SourceColumn {
  readonly heading: string;
  /** Its cells that are not empty. */
  readonly cells: readonly string[];
}

export interface SourceTab {
  /** Empty for a file that is not a workbook. */
  readonly name: string;
  /** As problems name it. */
  readonly file: string;
  readonly text: string;
  readonly hidden: boolean;
  readonly columns: readonly SourceColumn[];
  readonly rows: number;
}

export interface Source {
  readonly name: string;
  readonly tabs: readonly SourceTab[];
}

/** Among this many first rows, the fullest is taken for a header that has no known heading. */
const FIRST_ROWS = 10;

export function rowsIn(
  { file, text }: Pick<SourceTab, "file" | "text">,
  rules: HeadingRules,
  problems: Problem[],
): Mapping[] {
  if (sheetFormat(file) !== "yaml") return readCsv(file, text, rules, problems) ?? [];
  const tree = readYaml(file, text, problems);
  return tree ? rowsOf(child(tree, "cards") ?? tree, problems) : [];
}

function headerAndBody(grids: readonly Grid[]): string[][] {
  const texts = (rows: Grid["rows"]): string[][] => rows.map((row) => row.map(({ text }) => text));
  const table = findTable(grids, { columns: OTHER_NAMES, languages: [] });
  if (table !== undefined) return texts([table.header, ...table.body]);
  const filled = (row: readonly string[] = []): number => row.filter(Boolean).length;
  const tables = grids.map((grid) => {
    const rows = texts(grid.rows).filter(filled);
    const most = Math.max(...rows.slice(0, FIRST_ROWS).map(filled));
    return rows.slice(rows.findIndex((row) => filled(row) === most));
  });
  // Commas in a title or in rules can make a wide row too, but not in the first rows alike.
  const score = ([header, next = header]: string[][]): number => (header?.length === next?.length ? filled(header) : 0);
  return tables.sort((first, second) => score(second) - score(first))[0] ?? [];
}

function describe(name: string, file: string, text: string, hidden: boolean): SourceTab {
  const problems: Problem[] = [];
  const columns = new Map<string, { heading: string; cells: string[] }>();
  const add = (heading: string, cell: string | undefined): void => {
    const column = columns.get(foldHeading(heading)) ?? { heading, cells: [] };
    if (cell) column.cells.push(cell);
    if (heading !== "") columns.set(foldHeading(heading), column);
  };
  let rows = 0;
  if (sheetFormat(file) === "yaml") {
    const cards = rowsIn({ file, text }, { columns: new Map(), languages: [] }, problems);
    for (const { key, value } of cards.flatMap(({ pairs }) => pairs)) add(key.text, stringOf(value));
    rows = cards.length;
  } else {
    const [header = [], ...body] = headerAndBody(gridsOf(file, text, problems) ?? []);
    for (const row of [[], ...body]) for (const [index, heading] of header.entries()) add(heading, row[index]);
    rows = body.length;
  }
  if (problems.some(isError)) throw new GameError(withExcerpts(problems, { files: { [file]: text }, library: {} }));
  return { name, file, text, hidden, columns: [...columns.values()], rows };
}

/** Throws `GameError` if it cannot be read at all. */
export function openSource(name: string, bytes: Uint8Array): Source {
  const refusal = (message: string): GameError => refusalAt(startOf(name), message);
  const format = /\.txt$/i.test(name) ? "delimited" : sheetFormat(name);
  if (format === undefined) throw refusal(otherFormat(name) ?? notASheet(name));
  if (format !== "workbook") return { name, tabs: [describe("", name, decodeText(bytes), false)] };
  const book = openWorkbook(bytes);
  if ("error" in book) throw refusal(`cannot read "${name}": ${book.error}`);
  const tabs = book.tabs.map((tab) => {
    const text = tab.text();
    if (typeof text !== "string") throw refusal(`cannot read the tab "${tab.name}": ${text.error}`);
    return describe(tab.name, tabFile(name, tab.name), text, tab.hidden);
  });
  return { name, tabs };
}
