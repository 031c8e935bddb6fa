// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes around one that holds a tab or a line break.

const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/gy;

export function readClipboard(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of text.replace(/(\r\n?|\n)$/, "").matchAll(CELL)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).replace(/^'(?='*[-=+@])/, ""));
    if (end === "") break;
    if (end !== "\t") rows.push([]);
  }
  return rows;
}

export function writeClipboard(rows: readonly (readonly string[])[]): string {
  const written = (text: string): string => {
    // Without the apostrophe, a spreadsheet would take it for a formula.
    const safe = /^'*[-=+@]/.test(text) && !/^-\d+([.,]\d+)?$/.test(text) ? `'${text}` : text;
    return /[\t\n]|^"/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => row.map(written).join("\t")).join("\n");
}
