import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../src/node/index.ts";

/** Every page of the manual, by its path from the package's root. */
export const PAGES: readonly string[] = [
  "README.md",
  "CONTRIBUTING.md",
  ...["docs", "docs/library"].flatMap((folder) =>
    readdirSync(packagePath(folder))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${folder}/${name}`),
  ),
];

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

/** The arguments of each `cardwright` command in a page's shell blocks, without any comment. */
export function commandsIn(page: string): string[][] {
  const lines = blocksIn(page, "sh").join("");
  return [...lines.matchAll(/^(?:npx )?cardwright ([^#\n]+)/gm)].map(([, line]) =>
    [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word),
  );
}
