// A workbook is unpacked where it is loaded, and travels as text, so a table or a save needs no reader for it.
// `Sources` holds an index under the workbook's own path, and each tab that the game names under "cards.xlsx#Tab".
// A tab has one line a row, so the line of a place is its row.
import type { Place, Problem } from "../../problems.ts";
import type { Grid, SheetCell } from "./delimited.ts";

export interface Tab {
  readonly name: string;
  readonly hidden: boolean;
  /** Unpacks it. */
  text(): string | { readonly error: string };
}

export type Workbook = { readonly tabs: readonly Tab[] } | { readonly error: string };

export interface TabCell {
  readonly text: string;
  /** It is part of a merged cell that starts there. */
  readonly merged?: "above" | "left" | undefined;
}

// Control characters, which are taken out of the cells themselves.
export const NEXT_CELL = "\x1F";
export const NEXT_LINE = "\v";
const MERGED = { above: "\x1E", left: "\x1D" };

export function tabText(rows: readonly (readonly (TabCell | undefined)[])[]): string {
  const written = (cell: TabCell | undefined): string =>
    (cell?.merged ? MERGED[cell.merged] : "") +
    (cell?.text ?? "")
      .replace(/\r*\n|\r/g, NEXT_LINE)
      .replace(/(?![\t\v])\p{Cc}|[\u200B\uFEFF]/gu, "")
      .normalize("NFC")
      .trim();
  return rows.map((row) => Array.from(row, written).join(NEXT_CELL)).join("\n");
}

export function tabGrid(file: string, text: string): Grid {
  const rows = text.split("\n").map((row, index) => {
    let column = 1;
    return row.split(NEXT_CELL).map((written): SheetCell => {
      const merged = (["above", "left"] as const).find((side) => written.startsWith(MERGED[side]));
      const body = merged ? written.slice(1) : written;
      const start = column + written.length - body.length;
      const place = (offset: number): Place => ({ file, line: index + 1, column: start + offset });
      const rest = [...body.matchAll(/\v/g)].map((end) => place(end.index + 1));
      column += written.length + 1;
      return {
        text: body.replaceAll(NEXT_LINE, "\n"),
        lines: [place(0), ...rest],
        quoted: true,
        padded: false,
        merged,
      };
    });
  });
  return { separator: undefined, rows, problems: [] };
}

export function tabFile(workbook: string, tab: string): string {
  return `${workbook}#${tab}`;
}

export function isTabFile(file: string): boolean {
  return /\.xls[xm]#/i.test(file);
}

/** From 0: A, B, ... Z, AA. */
export function columnLetters(index: number): string {
  return (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The problem as a spreadsheet shows it: by its cell, and with its excerpt and its column those of a line in that cell. */
export function inCell(problem: Problem, row: string): Problem {
  const before = row.slice(0, problem.column - 1);
  const start = Math.max(...[NEXT_CELL, NEXT_LINE, MERGED.above].map((mark) => before.lastIndexOf(mark))) + 1;
  const [excerpt = ""] = row.slice(start).split(/(?!\t)\p{Cc}/u);
  const cell = `${columnLetters(before.split(NEXT_CELL).length - 1)}${problem.line}`;
  return { ...problem, column: problem.column - start, cell, excerpt };
}
