import { distance } from "fastest-levenshtein";
import { LIMITS } from "./limits.ts";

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
    const more = problems.length - LIMITS.mistakes;
    super(
      [...problems.slice(0, LIMITS.mistakes).map(formatProblem), ...(more > 0 ? [`and ${more} more`] : [])].join("\n"),
    );
    this.problems = problems;
  }
}

/** Gives up the whole game at once, since reading on past a limit could take all the memory or time there is. */
export function passLimit(...problems: Problem[]): never {
  throw new GameError(problems);
}

/** Rules that keep each limit on depth can still overflow the stack together, as a chain of a thousand values does. */
export function withinStack<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError && /call stack/i.test(error.message))) throw error;
    const message =
      "the rules are too deep to follow; shorten the longest chain of steps, values, or cards inside cards";
    return passLimit(errorAt(startOf("game.yaml"), message));
  }
}

/** Runs `read`, and turns `passLimit` into a problem and `undefined`. */
export function withinLimits<Result>(problems: Problem[], read: () => Result): Result | undefined {
  try {
    return withinStack(read);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

export function errorAt({ file, line, column }: Place, message: string): Problem {
  return { file, line, column, message, severity: "error" };
}

export function warningAt(place: Place, message: string): Problem {
  return { ...errorAt(place, message), severity: "warning" };
}

export function isError({ severity }: Pick<Problem, "severity">): boolean {
  return severity === "error";
}

/** Where a problem with a whole file is placed. */
export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

/** For one mistake that ends the work. */
export function refusalAt(place: Place, message: string): GameError {
  return new GameError([errorAt(place, message)]);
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

const LONGEST_GUESSED = 100;

/** The known name that a slip of the fingers could have turned into `name`. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  if (typed.length > LONGEST_GUESSED) return undefined;
  const letters = (word: string): string => [...word].sort().join("");
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    if (Math.abs(lower.length - typed.length) >= bestDistance) continue;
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
