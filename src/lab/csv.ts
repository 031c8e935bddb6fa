// Tables that open correctly in a spreadsheet.

export type Cell = string | number | undefined;

function cellOf(cell: Cell): string {
  if (typeof cell !== "string") return cell === undefined ? "" : `${Number(cell.toPrecision(6))}`;
  // A spreadsheet would run text that begins like a formula.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte order mark tells Excel that it is UTF-8. */
export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("")}`;
}
