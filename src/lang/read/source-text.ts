import type { Sources } from "../declarations.ts";
import type { Place, Problem } from "../problems.ts";
import { inCell, isTabFile } from "./sheets/tabs.ts";

export const GAME_FILE = "game.yaml";

/** Of a longer line, as in a file that is all one line, only the start is quoted. */
const LONGEST_EXCERPT = 1000;

export function moduleFile(name: string): string {
  return `library/${name}.yaml`;
}

/** A lookup that a name such as `constructor` cannot fool. */
export function own<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Text with no byte order mark, one kind of line end, and one spelling of each accent. All places refer to this form. */
export function normalise(text: string): string {
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n|\r/g, "\n")
    .normalize("NFC");
}

/** Turns offsets in a file's text into places. */
export function locator(file: string, text: string): (offset: number) => Place {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** The problems in order of place, each once, and each with its line. */
export function withExcerpts(problems: readonly Problem[], sources: Sources): Problem[] {
  const texts = new Map([
    ...Object.entries(sources.library).map(([name, text]): [string, string] => [moduleFile(name), text]),
    ...Object.entries(sources.files),
  ]);
  const lines = new Map<string, string[]>();
  const quote = (problem: Problem): Problem => {
    const text = texts.get(problem.file);
    if (text === undefined || problem.excerpt !== undefined) return problem;
    if (!lines.has(problem.file)) lines.set(problem.file, normalise(text).split("\n"));
    const excerpt = lines.get(problem.file)?.[problem.line - 1];
    if (excerpt === undefined) return problem;
    const quoted = isTabFile(problem.file) ? inCell(problem, excerpt) : { ...problem, excerpt };
    const { excerpt: whole = "", ...bare } = quoted;
    return bare.column > LONGEST_EXCERPT ? bare : { ...bare, excerpt: whole.slice(0, LONGEST_EXCERPT) };
  };
  const distinct = new Map(problems.map((p) => [`${p.file}:${p.cell ?? p.line}:${p.column}:${p.message}`, p]));
  return [...distinct.values()].map(quote).sort(byPlace);
}

function byPlace(a: Place, b: Place): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
