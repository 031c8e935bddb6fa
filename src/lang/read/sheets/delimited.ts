// Splits CSV or TSV into cells. The usual libraries do not say where each cell, and each line in it, starts.
import type { Snippet } from "../../declarations.ts";
import { errorAt, type Place, type Problem } from "../../problems.ts";

export const SEPARATORS = [",", ";", "\t", "|"];

export interface SheetCell extends Snippet {
  readonly quoted: boolean;
  /** A space came between the separator and the cell. */
  readonly padded: boolean;
  /** In a workbook: it is part of a merged cell that starts there. */
  readonly merged?: "above" | "left" | undefined;
}

export interface Grid {
  /** A workbook's tab has none. */
  readonly separator: string | undefined;
  readonly rows: readonly (readonly SheetCell[])[];
  readonly problems: readonly Problem[];
}

/** Cells come without the spaces around them. `text` has "\n" for line ends. */
export function splitCells(text: string, start: number, separator: string, place: (offset: number) => Place): Grid {
  const rows: SheetCell[][] = [];
  const problems: Problem[] = [];
  const ends = (offset: number): boolean =>
    offset >= text.length || text[offset] === separator || text[offset] === "\n";
  const skipSpaces = (from: number): number => {
    let offset = from;
    while (!ends(offset) && /[\s\u200B]/.test(text.charAt(offset))) offset++;
    return offset;
  };
  const cell = (from: number, to: number, quoted: boolean, padded: boolean): SheetCell => {
    const raw = text.slice(from, to);
    const first = from + Math.max(0, raw.search(/\S/));
    const body = raw.trim();
    const rest = [...body.matchAll(/\n/g)].map((end) => place(first + end.index + 1));
    const unescaped = quoted ? body.replaceAll('""', '"') : body;
    return { text: unescaped.replace(/[\u200B\uFEFF]/g, ""), lines: [place(first), ...rest], quoted, padded };
  };

  let row: SheetCell[] = [];
  for (let offset = start; offset <= text.length; offset++) {
    const from = skipSpaces(offset);
    const padded = from > offset;
    const close = text[from] === '"' ? closingQuote(text, from) : undefined;
    if (close !== undefined && close >= 0 && ends(skipSpaces(close + 1))) {
      row.push(cell(from + 1, close, true, padded));
      offset = skipSpaces(close + 1);
    } else {
      for (offset = from; !ends(offset); ) offset++;
      // A cell such as `"Lucky" Jim` closes its quote, and is plain text.
      if (close !== undefined && (close < 0 || close > offset)) {
        problems.push(
          errorAt(place(from), 'this quote is not closed at the end of its cell; inside quotes, write a quote as ""'),
        );
      }
      row.push(cell(from, offset, false, padded));
    }
    if (text[offset] !== separator) {
      rows.push(row);
      row = [];
    }
  }
  return { separator, rows, problems };
}

function closingQuote(text: string, open: number): number {
  let quote = text.indexOf('"', open + 1);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote;
}

export type Row = readonly SheetCell[];
