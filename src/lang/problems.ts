import { distance } from "fastest-levenshtein";

/** A spot in a game's file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Problem extends Place {
  readonly message: string;
  /** A warning does not stop a game from loading. */
  readonly severity: "error" | "warning";
  /** The line itself, where the file could be read. */
  readonly excerpt?: string;
  /** In a workbook, such as "C5". The file then ends in "#" and the tab's name, and the column is within the cell. */
  readonly cell?: string;
}

/** Thrown when a game's files have mistakes. It holds all of them, warnings included. */
export class GameError extends Error {
  override readonly name = "GameError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(formatProblem).join("\n"));
    this.problems = problems;
  }
}

export function errorAt({ file, line, column }: Place, message: string): Problem {
  return { file, line, column, message, severity: "error" };
}

export function warningAt(place: Place, message: string): Problem {
  return { ...errorAt(place, message), severity: "warning" };
}

export function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

export function formatProblem(problem: Problem): string {
  const place = problem.cell === undefined ? formatPlace(problem) : `${problem.file}:${problem.cell}`;
  const heading = `${place}: ${problem.severity}: ${problem.message}`;
  if (problem.excerpt === undefined) return heading;
  const margin = problem.excerpt.slice(0, problem.column - 1).replace(/[^\t]/g, " ");
  return `${heading}\n  ${problem.excerpt}\n  ${margin}^`;
}

/** The known name that a slip of the fingers could have turned into `name`. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  const letters = (word: string): string => [...word].sort().join("");
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const edits = distance(typed, lower);
    // Swapping two letters is two edits, but the likeliest slip of all.
    const slips = edits === 2 && letters(typed) === letters(lower) ? 0.5 : edits;
    if (slips < bestDistance) [best, bestDistance] = [candidate, slips];
  }
  return best;
}

/** For example: `unknown verb "dael"; did you mean "deal"?` */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const guess = nearest(name, known);
  return `unknown ${what} "${name}"${guess === undefined || guess === name ? "" : `; did you mean "${guess}"?`}`;
}
