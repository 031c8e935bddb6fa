import { readFileSync } from "node:fs";
import { packagePath } from "../../src/node/index.ts";

export function readPage(...path: string[]): string {
  return readFileSync(packagePath(...path), "utf8");
}

export function blocksIn(page: string, language: string): string[] {
  return [...page.matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter(([, tag]) => tag === language)
    .map(([, , code = ""]) => code);
}

/** The code in one column of every table whose first heading is one of these. */
export function examplesIn(page: string, headings: readonly string[], column = 0): string[] {
  const tables = page.split("\n\n").filter((part) => headings.some((heading) => part.startsWith(`| ${heading} |`)));
  const cells = tables
    .flatMap((table) => table.trim().split("\n").slice(2))
    .map((row) => row.split("|")[column + 1] ?? "");
  return cells.flatMap((cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code = ""]) => code));
}
