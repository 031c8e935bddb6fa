// A card sheet as something to edit. An edit rewrites only the cells that it changes, and every other byte stays.
import type { Place } from "../problems.ts";

export interface SheetRow {
  /** The comments and empty lines above it. */
  readonly lead: string;
  /** As written, with its line end. */
  readonly source: string;
  /** By heading. A missing cell is empty. */
  readonly cells: ReadonlyMap<string, string>;
  /** The headings of cells that are more than text, such as a list of whole cards. They cannot be set. */
  readonly fixed?: ReadonlySet<string>;
  /** It has a mistake that keeps its cells from being told apart, so none can be set. */
  readonly broken?: boolean;
}

/** By heading. */
export type Cells = Readonly<Record<string, string>>;

/** What CSV and YAML each do in their own way. */
interface Format {
  /** `row` is undefined for a new one. */
  write(sheet: EditableSheet, row: SheetRow | undefined, cells: Cells): SheetRow;
  widen(sheet: EditableSheet, heading: string): EditableSheet;
  headingAt(sheet: EditableSheet, row: SheetRow, offset: number): string | undefined;
}

export interface EditableSheet {
  readonly headings: readonly string[];
  /** All that comes before the first row's lead, and all that comes after the last row. */
  readonly head: string;
  readonly tail: string;
  readonly rows: readonly SheetRow[];
  readonly lineEnd: string;
  /** Absent for a workbook's tab, which cannot be edited. */
  readonly format?: Format;
}

export const LINE_END = /\r+\n|\r|\n/g;

export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

export function sheetText({ head, rows, tail, lineEnd }: EditableSheet): string {
  const parts = [head, ...rows.map(({ lead, source }) => lead + source), tail].filter((part) => part !== "");
  // A file's last line may have had no end, until a row was added below it.
  return parts
    .map((part, index) => (index + 1 === parts.length || /[\r\n]$/.test(part) ? part : part + lineEnd))
    .join("");
}

export function canSet({ format }: EditableSheet, row: SheetRow, heading: string): boolean {
  return format !== undefined && !row.broken && !row.fixed?.has(heading);
}

export function addColumn(sheet: EditableSheet, heading: string): EditableSheet {
  return sheet.format === undefined || sheet.headings.includes(heading) ? sheet : sheet.format.widen(sheet, heading);
}

function withColumnsFor(sheet: EditableSheet, rows: Iterable<Cells>): EditableSheet {
  const used = [...rows].flatMap((cells) => Object.keys(cells).filter((heading) => cells[heading]?.trim()));
  return [...new Set(used)].reduce(addColumn, sheet);
}

/** `changes` is by the row's index. A heading that the sheet lacks becomes a new column. */
export function setCells(narrow: EditableSheet, changes: ReadonlyMap<number, Cells>): EditableSheet {
  const sheet = withColumnsFor(narrow, changes.values());
  const rows = [...sheet.rows];
  for (const [index, cells] of changes) {
    const row = rows[index];
    if (row === undefined || sheet.format === undefined) continue;
    const changed = Object.entries(cells)
      .map(([heading, text]) => [heading, tidy(text)] as const)
      .filter(([heading, text]) => canSet(sheet, row, heading) && text !== (row.cells.get(heading) ?? ""));
    if (changed.length > 0) rows[index] = sheet.format.write(sheet, row, Object.fromEntries(changed));
  }
  return { ...sheet, rows };
}

/** As a reader would take it. */
export function tidy(text: string): string {
  return text
    .replace(LINE_END, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .trim();
}

/** A blank line between rows is kept up. */
function spacing({ rows, lineEnd }: EditableSheet): string {
  return rows.length > 1 && rows.slice(1, 4).every(({ lead }) => /^[ \t]*[\r\n]/.test(lead)) ? lineEnd : "";
}

export function insertRows(narrow: EditableSheet, index: number, added: readonly Cells[]): EditableSheet {
  const sheet = withColumnsFor(narrow, added);
  const { format } = sheet;
  if (format === undefined) return sheet;
  const lead = spacing(sheet);
  const rows = added.map((cells) => {
    const tidied = Object.entries(cells).map(([heading, text]) => [heading, tidy(text)] as const);
    return { ...format.write(sheet, undefined, Object.fromEntries(tidied.filter(([, text]) => text !== ""))), lead };
  });
  return { ...sheet, rows: [...sheet.rows.slice(0, index), ...rows, ...sheet.rows.slice(index)] };
}

/** The copy comes just below, with these cells changed. */
export function duplicateRow(sheet: EditableSheet, index: number, cells: Cells): EditableSheet {
  const row = sheet.rows[index];
  if (row === undefined || sheet.format === undefined) return sheet;
  const rows = sheet.rows.toSpliced(index + 1, 0, { ...row, lead: spacing(sheet) });
  return setCells({ ...sheet, rows }, new Map([[index + 1, cells]]));
}

/** The comments above a row stay, since they may head a whole group. */
export function removeRows(sheet: EditableSheet, indexes: ReadonlySet<number>): EditableSheet {
  const rows: SheetRow[] = [];
  let comments = "";
  for (const [index, row] of sheet.rows.entries()) {
    if (indexes.has(index)) comments += row.lead.trim() === "" ? "" : row.lead;
    else {
      rows.push(comments === "" ? row : { ...row, lead: comments + (row.lead.trim() === "" ? "" : row.lead) });
      comments = "";
    }
  }
  return { ...sheet, rows, tail: comments + sheet.tail };
}

function countLines(text: string): number {
  return text === "" ? 0 : (text.match(LINE_END)?.length ?? 0) + (/[\r\n]$/.test(text) ? 0 : 1);
}

const heights = new WeakMap<SheetRow, readonly [lead: number, source: number]>();

function heightsOf(row: SheetRow): readonly [lead: number, source: number] {
  const known = heights.get(row) ?? [countLines(row.lead), countLines(row.source)];
  heights.set(row, known);
  return known;
}

/** The line of the file at which each row starts. */
export function rowLines({ head, rows }: EditableSheet): number[] {
  let next = countLines(head) + 1;
  return rows.map((row) => {
    const [lead, source] = heightsOf(row);
    next += lead + source;
    return next - source;
  });
}

export interface CellAddress {
  readonly row: number;
  /** Absent where a place is in a row, but in none of its cells. */
  readonly heading: string | undefined;
}

/** `lines` is from `rowLines`. Undefined for a place that is in no row. */
export function cellAt(sheet: EditableSheet, lines: readonly number[], place: Place): CellAddress | undefined {
  const index = lines.findLastIndex((line) => line <= place.line);
  const row = sheet.rows[index];
  const depth = place.line - (lines[index] ?? 0);
  if (row === undefined || depth >= heightsOf(row)[1]) return undefined;
  const above = [...row.source.matchAll(LINE_END)][depth - 1];
  const offset = (above === undefined ? 0 : above.index + above[0].length) + place.column - 1;
  return { row: index, heading: sheet.format?.headingAt(sheet, row, offset) };
}
