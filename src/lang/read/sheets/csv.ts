// Turns each row of a CSV file, a TSV file or a tab into a map from headings to cells.
import { figureOf, LIMITS } from "../../limits.ts";
import { errorAt, type Problem, startOf, warningAt } from "../../problems.ts";
import { tooManyCards } from "../size.ts";
import { type Mapping, scalarOf } from "../tree.ts";
import { type Row, SEPARATORS, type SheetCell } from "./delimited.ts";
import { filled, findTable, gridsOf, isRemark, type Table } from "./find-table.ts";
import { type Column, foldHeading, type HeadingRules } from "./headings.ts";
import { withoutBands } from "./merged-cells.ts";
import { cleanColumn } from "./spreadsheet-damage.ts";

/** A longer sheet is cut only by the separator that its start shows. */
const HEAD_LENGTH = 100_000;

/** Undefined if the file has no header, or if its cells cannot be told apart. */
export function readCsv(file: string, source: string, rules: HeadingRules, problems: Problem[]): Mapping[] | undefined {
  const likely = (): string =>
    findTable(gridsOf(file, source.slice(0, HEAD_LENGTH), []) ?? [], rules)?.grid.separator ?? ",";
  const grids = gridsOf(file, source, problems, source.length > HEAD_LENGTH ? [likely()] : SEPARATORS);
  if (grids === undefined) return undefined;
  const start = startOf(file);
  const table = findTable(grids, rules);
  if (table === undefined) {
    const cause = source.trim() === "" ? "this sheet is empty" : "this sheet has no header";
    problems.push(errorAt(start, `${cause}: one row must name the columns, with "name" or "id" among them`));
    return undefined;
  }
  for (const problem of table.grid.problems) problems.push(problem);
  if (table.grid.problems.length > 0) return undefined;
  const { header, columns } = table;
  for (const row of table.titles) {
    const [first] = filled(row);
    if (first && !row.some(({ merged }) => merged) && filled(row).length > Math.max(2, filled(header).length / 2)) {
      problems.push(warningAt(first.lines[0], "this row is above the header, so it is not read"));
    }
  }
  const body = table.body.filter((row) => !isRemark(row.map(({ text }) => text)) && !sameCells(row, header));
  const rows = withoutBands(body, header, problems);
  const total = totalsLabel(rows.at(-1) ?? [], columns);
  if (total !== undefined) {
    problems.push(
      warningAt(total.lines[0], 'this looks like a row of totals, so it is not read; start it with "# " to say so'),
    );
    rows.pop();
  }
  if (rows.length === 0)
    problems.push(warningAt(header[0]?.lines[0] ?? start, "this sheet has a header, but no cards"));
  const excess = checkExtent(header, rows);
  if (excess) return void problems.push(excess);
  const usualLength = Math.max(
    header.length,
    rows.reduce((least, row) => Math.min(least, row.length), Number.POSITIVE_INFINITY),
  );
  const misfits = rows.flatMap((row) => findMisfit(row, table, usualLength) ?? []);
  for (const misfit of misfits) problems.push(misfit);
  if (misfits.length > 0) return undefined;

  for (const stray of rows.flatMap((row) => filled(row.slice(header.length))).slice(0, 1))
    problems.push(warningAt(stray.lines[0], "this column has no heading, so it is not read"));
  const cleaned = columns.map((column, index) => {
    const cells = rows.map((row) => row[index]);
    if (column.name !== "") return cleanColumn(cells, column, table.grid.separator, problems);
    const stray = cells.find((cell) => cell?.text);
    if (stray) problems.push(warningAt(stray.lines[0], "this column has no heading, so it is not read"));
    return [];
  });
  return rows.flatMap((row, rowIndex): Mapping[] => {
    const pairs = header.flatMap((key, index) => {
      const cell = cleaned[index]?.[rowIndex];
      return key.text === "" ? [] : [{ key: { text: key.text, lines: key.lines }, cell }];
    });
    const [first, second] = pairs.flatMap(({ cell }) => (cell?.text ? [cell] : []));
    if (first === undefined) return [];
    const [at] = first.lines;
    if (second === undefined && pairs.length > 2) {
      problems.push(
        warningAt(
          at,
          `this row holds only "${first.text}", and is read as a card; start it with "#" if it is a remark`,
        ),
      );
    }
    const blank = { text: "", lines: row.at(-1)?.lines ?? first.lines };
    return [{ type: "map", at, pairs: pairs.map(({ key, cell }) => ({ key, value: scalarOf(cell ?? blank) })) }];
  });
}

/** A row that leaves off its last cells costs as much as one that has them. */
function checkExtent(header: Row, rows: readonly Row[]): Problem | undefined {
  const [column, card] = [filled(header)[LIMITS.columns], rows[LIMITS.cards]?.[0]];
  if (column) return errorAt(column.lines[0], `a sheet has at most ${figureOf("columns")} columns`);
  if (card) return tooManyCards(card.lines[0]);
  const cell = rows[Math.floor(LIMITS.cells / header.length)]?.[0];
  return cell && errorAt(cell.lines[0], `a sheet has at most ${figureOf("cells")} cells, empty ones included`);
}

/** A card may be called Total, but it would have more than numbers in its row. */
function totalsLabel(row: Row, columns: readonly Column[]): SheetCell | undefined {
  const [label, ...others] = filled(row);
  const worded = columns.some(({ name }) => name === "effect" || name === "text");
  const sums = worded && others.every(({ text }) => /^[-\d.,]+$/.test(text));
  return sums && /^((grand )?totals?|totales|sum|suma|summe):?$/i.test(label?.text ?? "") ? label : undefined;
}

/** Sheets that were pasted together repeat their header. */
function sameCells(row: Row, header: Row): boolean {
  return header.every((cell, index) => foldHeading(cell.text) === foldHeading(row[index]?.text ?? ""));
}

/** A separator that belongs inside a cell pushes the rest of the row into the wrong columns. */
function findMisfit(row: Row, { grid, header, columns }: Table, usualLength: number): Problem | undefined {
  if (grid.separator === undefined) return undefined;
  const mark = grid.separator === "\t" ? "a tab" : `"${grid.separator}"`;
  const advice = `put a cell that holds ${mark} in straight double quotes`;
  for (const [index, { name }] of columns.entries()) {
    const [cell, next] = [row[index], row[index + 1]];
    if (!["effect", "text", "about"].includes(name) || !cell?.text || cell.quoted || cell.padded) continue;
    if (next?.padded && !next.quoted && !header[index + 1]?.padded && /\p{L}/u.test(next.text)) {
      return errorAt(cell.lines[0], `${mark} cuts this ${name} off after "${cell.text}"; ${advice}`);
    }
  }
  const width = header.findLastIndex((cell) => cell.text !== "") + 1;
  const shifted = row.length > usualLength && row[width - 1]?.text !== "" && columns[width - 1]?.name !== "effect";
  const extra = filled(row.slice(width))[0] ?? (shifted ? row[width] : undefined);
  if (extra !== undefined)
    return errorAt(extra.lines[0], `this row has more cells than the header has columns (${width}); ${advice}`);
  const [only, second] = filled(row);
  const other = SEPARATORS.find(
    (separator) => separator !== grid.separator && (only?.text.split(separator).length ?? 0) > 2,
  );
  if (only === undefined || second !== undefined || width < 3) return undefined;
  if (other !== undefined)
    return errorAt(only.lines[0], `the header separates its cells with ${mark}, and this row does not`);
  return only.text.split(grid.separator).length >= width
    ? errorAt(only.lines[0], "this whole row is in one pair of quotes; remove them")
    : undefined;
}
