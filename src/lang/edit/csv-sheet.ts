import { findTable, gridsOf, isRemark } from "../read/sheets/find-table.ts";
import type { HeadingRules } from "../read/sheets/headings.ts";
import { isTabFile } from "../read/sheets/tabs.ts";
import { type Cells, type EditableSheet, LINE_END, lineEndOf, type SheetRow, tidy } from "./sheet.ts";

/** The header is in the first lines, so the rest need not be read in every way that it might be. */
const HEADER_LINES = 300;

const quotedCell = (separator: string): string =>
  `[^\\S\\r\\n${separator}]*"[^"]*(?:""[^"]*)*"[^\\S\\r\\n${separator}]*`;

/** Returns a function that reads the cells of the record at an offset, each as written, and where it ends. */
function recordReader(mark: string): (text: string, from: number) => { written: string[]; end: number } {
  const separator = `\\u{${mark.codePointAt(0)?.toString(16)}}`;
  const cell = new RegExp(`(${quotedCell(separator)}|[^\\r\\n${separator}]*)(${separator}|\\r+\\n|\\r|\\n|$)`, "uy");
  return (text, from) => {
    const written: string[] = [];
    cell.lastIndex = from;
    for (let found = cell.exec(text); found !== null; found = cell.exec(text)) {
      written.push(found[1] ?? "");
      if (found[2] !== mark) return { written, end: cell.lastIndex };
    }
    return { written, end: text.length };
  };
}

function decodeCell(written: string): string {
  const bare = written.trim();
  const text = /^"[^"]*(""[^"]*)*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare;
  return tidy(text)
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?='*[-=+@])/, "");
}

function encodeCell(text: string, separator: string, old = ""): string {
  // Without the apostrophe, a spreadsheet would take it for a formula.
  const safe = /^'*[-=+@]/.test(text) && !/^-\d+([.,]\d+)?$/.test(text) ? `'${text}` : text;
  const quoted = safe.includes(separator) || /["\n]/.test(safe) || (old.startsWith('"') && safe !== "");
  return quoted ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function cellsOf(headings: readonly string[], texts: readonly string[]): Map<string, string> {
  return new Map(headings.map((heading, index) => [heading, texts[index] ?? ""]));
}

/** A column with no heading, or with one that is taken, goes by its number. */
function distinct(headings: readonly string[]): string[] {
  return headings.map((heading, index) =>
    heading === "" || headings.indexOf(heading) < index ? `${heading} (${index + 1})`.trim() : heading,
  );
}

function csvFormat(separator: string): NonNullable<EditableSheet["format"]> {
  const readRecord = recordReader(separator);
  const endOf = (source: string): string => /[\r\n]*$/.exec(source)?.[0] ?? "";
  const appended = (source: string, cell: string): string =>
    source.slice(0, source.length - endOf(source).length) + separator + cell + endOf(source);
  return {
    write({ headings, lineEnd }: EditableSheet, row: SheetRow | undefined, cells: Cells): SheetRow {
      const written = row ? readRecord(row.source, 0).written : headings.map(() => "");
      for (const [heading, text] of Object.entries(cells)) {
        const index = headings.indexOf(heading);
        written[index] = encodeCell(text, separator, written[index]);
      }
      const all = Array.from(written, (cell = "") => cell);
      const source = all.join(separator) + (row ? endOf(row.source) : lineEnd);
      return { lead: row?.lead ?? "", source, cells: cellsOf(headings, all.map(decodeCell)) };
    },
    widen: (sheet, heading) => ({
      ...sheet,
      headings: [...sheet.headings, heading],
      head: appended(sheet.head, encodeCell(heading, separator)),
      rows: sheet.rows.map((row) => ({ ...row, source: appended(row.source, "") })),
    }),
    headingAt({ headings }: EditableSheet, { source }: SheetRow, offset: number): string | undefined {
      let end = -1;
      const holds = (cell: string): boolean => {
        end += cell.length + 1;
        return offset <= end;
      };
      return headings[readRecord(source, 0).written.findIndex(holds)];
    },
  };
}

function openTab(file: string, text: string, rules: HeadingRules): EditableSheet | undefined {
  const table = findTable(gridsOf(file, text, []) ?? [], rules);
  let line = table?.header[0]?.lines[0].line;
  if (table === undefined || line === undefined) return undefined;
  const headings = distinct(table.header.map((cell) => cell.text));
  const head = "\n".repeat(line);
  const rows = table.body.map((row): SheetRow => {
    const [above = 0, own = above + 1] = [line, row[0]?.lines[0].line];
    line = own;
    const texts = row.map((cell) => cell.text);
    return { lead: "\n".repeat(own - above - 1), source: "\n", cells: cellsOf(headings, texts) };
  });
  return { headings, head, tail: "", rows, lineEnd: "\n" };
}

/** A CSV or TSV file, or a workbook's tab. Undefined if it has no header. */
export function openCsvSheet(file: string, text: string, rules: HeadingRules): EditableSheet | undefined {
  if (isTabFile(file)) return openTab(file, text, rules);
  const starts = [0];
  for (const end of text.matchAll(LINE_END)) if (starts.push(end.index + end[0].length) > HEADER_LINES) break;
  const table = findTable(gridsOf(file, text.slice(0, starts[HEADER_LINES]), []) ?? [], rules);
  const [separator, start] = [table?.grid.separator, starts[(table?.header[0]?.lines[0].line ?? 0) - 1]];
  if (separator === undefined || start === undefined) return undefined;

  const readRecord = recordReader(separator);
  const header = readRecord(text, start);
  const names = header.written.map(decodeCell);
  const headings = distinct(names);
  const rows: SheetRow[] = [];
  let taken = header.end;
  for (let from = taken; from < text.length; ) {
    const { written, end } = readRecord(text, from);
    const texts = written.map(decodeCell);
    if (!isRemark(texts) && names.some((name, index) => name !== texts[index])) {
      rows.push({ lead: text.slice(taken, from), source: text.slice(from, end), cells: cellsOf(headings, texts) });
      taken = end;
    }
    from = end;
  }
  const [head, tail] = [text.slice(0, header.end), text.slice(taken)];
  return { headings, head, tail, rows, lineEnd: lineEndOf(text.slice(start)), format: csvFormat(separator) };
}
