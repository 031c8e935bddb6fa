import { cellAt, type EditableSheet, rowLines, type SheetRow } from "../../../lang/edit/sheet.ts";
import type { Problem } from "../../../lang/problems.ts";
import { columnLetters } from "../../../lang/read/sheets/tabs.ts";
import { folded } from "../folded.ts";
import type { CellProblem } from "./sheet.types.ts";

/** The indexes of the rows that have every word, whatever its case and accents. */
export function search({ rows }: EditableSheet, query: string): number[] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  const matches = (row: SheetRow): boolean => {
    const text = folded([...row.cells.values()].join("\n"));
    return wanted.every((word) => text.includes(word));
  };
  return rows.flatMap((row, index) => (wanted.length === 0 || matches(row) ? index : []));
}

export function problemsByRow(sheet: EditableSheet, problems: readonly Problem[]): Map<number, CellProblem[]> {
  const [byRow, lines] = [new Map<number, CellProblem[]>(), rowLines(sheet)];
  const errorsFirst = problems.toSorted((one, other) => one.severity.localeCompare(other.severity));
  for (const problem of errorsFirst) {
    const address = cellAt(sheet, lines, problem);
    if (address === undefined) continue;
    const inTab = sheet.headings.find((_, index) => problem.cell === columnLetters(index) + problem.line);
    byRow.set(address.row, [...(byRow.get(address.row) ?? []), { ...problem, heading: inTab ?? address.heading }]);
  }
  return byRow;
}
