// A game's cards as one table, which a spreadsheet opens and `import` reads back unchanged.
import type { Sources } from "../declarations.ts";
import { GameError, isError, type Problem, warningAt } from "../problems.ts";
import { withExcerpts } from "../read/source-text.ts";
import { type FlatCard, ownCards } from "./flat.ts";

export type Rows = readonly (readonly string[])[];

const FORMULA = /^'*[=+\-@]/;
/** Spelt as a spreadsheet would spell it again. */
const PLAIN_NUMBER = /^(0|-?([1-9]\d{0,10}|0(?=\.))(\.\d{0,3}[1-9])?)$/;
/** What a spreadsheet would turn into a date, a time or another number: 1/2, 3:1, 007, 1e3. */
const NUMBERLIKE = /^\d[\d.:/e-]*$/i;

function tableOf(cards: readonly FlatCard[]): Rows {
  const columns = new Map(cards.flatMap(({ cells }) => [...cells].map(([key, { column }]) => [key, column] as const)));
  if (cards.some(({ usualKind }) => usualKind !== undefined)) columns.set("kind", "kind");
  if (cards.length === 0) columns.set("name", "name");
  const cellOf = ({ cells, usualKind }: FlatCard, key: string): string =>
    cells.get(key)?.text || (key === "kind" && usualKind) || "";
  return [[...columns.values()], ...cards.map((card) => [...columns.keys()].map((key) => cellOf(card, key)))];
}

/** Throws `GameError` if the sheets cannot be read. Each warning is of a cell that had to be left out. */
export function exportedCards(sources: Sources): { rows: Rows; warnings: Problem[] } {
  const problems: Problem[] = [];
  const own = ownCards(sources, problems);
  if (own === undefined || problems.some(isError)) throw new GameError(withExcerpts(problems, sources));
  const warnings = own.cards.flatMap(({ id, cells }) =>
    [...cells.values()]
      .filter(({ text }) => text === undefined)
      .map(({ column, at }) => warningAt(at, `no cell can hold the ${column} of "${id}", so it is left out`)),
  );
  return { rows: tableOf(own.cards), warnings };
}

/** A cell of a CSV file that a spreadsheet neither runs nor converts. */
export function csvCell(text: string, separator = ","): string {
  if (PLAIN_NUMBER.test(text) && !(separator === ";" && text.includes("."))) return text;
  if (PLAIN_NUMBER.test(text)) return /\.\d{3}$/.test(text) ? `${text}0` : text;
  const guarded = FORMULA.test(text) ? `'${text}` : NUMBERLIKE.test(text) ? `="${text}"` : text;
  return /[",;\t|\n]/.test(guarded) || guarded.includes(separator) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** The byte order mark tells Excel that it is UTF-8. */
export function csvOf(rows: Rows): string {
  return `\uFEFF${rows.map((row) => `${row.map((text) => csvCell(text)).join(",")}\r\n`).join("")}`;
}

const WIDEST_COLUMN = 60;

export async function xlsxOf(rows: Rows): Promise<Uint8Array> {
  const { default: write } = await import("write-excel-file/universal");
  const cells = rows.map((row, index) =>
    row.map((text) => {
      if (index > 0 && PLAIN_NUMBER.test(text)) return { value: Number(text), alignVertical: "top" as const };
      // A reader drops one apostrophe before a formula, and takes _x000D_ for an escape.
      const value = text.replace(/^'(?='*[=+\-@])/, "''").replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
      // In the text format, a cell stays text when it is edited.
      const style = { format: "@", wrap: true, alignVertical: "top" as const };
      return text === ""
        ? null
        : { value, type: String, ...style, ...(index === 0 && { fontWeight: "bold" as const }) };
    }),
  );
  const columns = (rows[0] ?? []).map((_, index) => ({
    width: Math.min(WIDEST_COLUMN, 3 + rows.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 6)),
  }));
  const blob = await write(cells, { sheet: "Cards", columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
