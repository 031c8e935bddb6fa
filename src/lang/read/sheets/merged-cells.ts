// A cell that is merged down a column belongs to every card beside it. One merged along a row has no single column.
import { errorAt, type Problem, warningAt } from "../../problems.ts";
import type { Row } from "./delimited.ts";

/** A header of two rows has its headings in the lower one, under cells that group them. */
export function continuesHeader(row: Row | undefined, nameColumn: number): boolean {
  return row?.[nameColumn]?.merged === "above";
}

/** Leaves out the bands that divide a tab into sections. */
export function withoutBands(rows: readonly Row[], header: Row, problems: Problem[]): Row[] {
  return rows.filter((row) => {
    const across = row.findIndex((cell, index) => cell.merged === "left" && header[index]?.text);
    if (across < 0) return true;
    const start = row.findLastIndex((cell, index) => index < across && cell.merged !== "left");
    const cell = row[start];
    if (cell === undefined) return true;
    if (row.every((other) => other === cell || other.text === "")) {
      problems.push(warningAt(cell.lines[0], `"${cell.text}" is merged along its row, so it is not read as a card`));
      return false;
    }
    const columns = `"${header[start]?.text}" and "${header[across]?.text}"`;
    problems.push(errorAt(cell.lines[0], `this cell is merged across ${columns}; unmerge it, and fill in each`));
    return true;
  });
}
