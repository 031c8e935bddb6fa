// Finds the table in a CSV file, a TSV file or a tab: its separator, and which row is its header.
import { errorAt, type Problem } from "../../problems.ts";
import { fitsAlone } from "../size.ts";
import { locator, normalise } from "../source-text.ts";
import { type Grid, type Row, SEPARATORS, type SheetCell, splitCells } from "./delimited.ts";
import { BUILT_IN, type Column, type HeadingRules, readHeadings } from "./headings.ts";
import { continuesHeader } from "./merged-cells.ts";
import { isTabFile, tabGrid } from "./tabs.ts";

/** How many filled rows may come above the header. */
const MOST_TITLE_ROWS = 20;
export interface Table {
  readonly grid: Grid;
  readonly titles: readonly Row[];
  readonly header: Row;
  readonly columns: readonly Column[];
  readonly body: readonly Row[];
}

/** Each way in which a file's text might be cut into cells. Undefined if it is not text. */
export function gridsOf(
  file: string,
  source: string,
  problems: Problem[],
  separators: readonly string[] = SEPARATORS,
): Grid[] | undefined {
  if (!fitsAlone(file, source, problems)) return undefined;
  if (isTabFile(file)) return [tabGrid(file, source)];
  const text = normalise(source).replace(/\cZ\n?$/, "");
  const place = locator(file, text);
  if (text.startsWith("PK\x03\x04") || text.split("\0", 10).length === 10) {
    const advice = text.startsWith("PK") ? "if it is a workbook, end its name in .xlsx" : "save the sheet as CSV";
    problems.push({ ...errorAt(place(0), `this is not a text file; ${advice}`), excerpt: "" });
    return undefined;
  }
  if (text.includes("\0")) {
    problems.push(errorAt(place(text.indexOf("\0")), "there is an invisible NUL character here; type the cell again"));
    return undefined;
  }
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(text);
  return (declared?.[1] ? [declared[1]] : separators).map((separator) =>
    splitCells(text, declared?.[0].length ?? 0, separator, place),
  );
}

export function filled(row: Row): SheetCell[] {
  return row.filter((cell) => cell.text !== "");
}

/** Rules hold commas and semicolons, so only the header can tell the separator: the reading with most known headings wins. */
export function findTable(grids: readonly Grid[], rules: HeadingRules): Table | undefined {
  let best: Table | undefined;
  let bestScore = 0;
  for (const grid of grids) {
    const rows = grid.rows.filter((row) => filled(row).length > 0);
    for (const [index, header] of rows.slice(0, MOST_TITLE_ROWS + 1).entries()) {
      const columns = readHeadings(
        header.map((cell) => cell.text),
        rules,
      );
      const named = columns.findIndex(({ name }) => name === "id" || name === "name");
      if (named < 0 || continuesHeader(rows[index + 1], named)) continue;
      const score =
        columns.filter(({ name }) => BUILT_IN.includes(name)).length + (filled(header).length > 2 ? 0.5 : 0);
      if (score <= bestScore) continue;
      [best, bestScore] = [{ grid, titles: rows.slice(0, index), header, columns, body: rows.slice(index + 1) }, score];
    }
  }
  return best;
}

/** A row that is empty, or is a comment. */
export function isRemark(texts: readonly string[]): boolean {
  const [first, second] = texts.filter((text) => text !== "");
  if (first === undefined) return true;
  return /^(#|\/\/)\s/.test(first) || (second === undefined && /^(#|\/\/|```)/.test(first));
}
