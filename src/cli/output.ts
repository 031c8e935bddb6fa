import { withoutPasswords } from "./passwords.ts";

export interface OutputOptions {
  readonly json?: boolean;
}

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(`${withoutPasswords(text)}\n`);
}

/** Messages go to standard error. */
export function tell(text: string): void {
  process.stderr.write(`${withoutPasswords(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

export function printResult({ json }: OutputOptions, value: unknown, text: string): void {
  if (json) printJson(value);
  else print(text);
}

/** Rows with their columns lined up. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

/** A path as it would be typed in a command. */
export function asArgument(path: string): string {
  return /^[\p{L}\p{N}./\\:_-]+$/u.test(path) ? path : `"${path}"`;
}
