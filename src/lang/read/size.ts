// Weighs files before they are parsed, which takes hundreds of bytes for each cell or token.
import { CST, Lexer } from "yaml";
import type { Declarations, Sources } from "../declarations.ts";
import { figureOf, LIMITS, occurrences } from "../limits.ts";
import { errorAt, type Place, type Problem, passLimit, startOf } from "../problems.ts";
import { SEPARATORS } from "./sheets/delimited.ts";
import { isTabFile, NEXT_CELL, NEXT_LINE } from "./sheets/tabs.ts";
import { moduleFile } from "./source-text.ts";

interface Measure {
  readonly limit: "characters" | "cells" | "yamlTokens";
  readonly what: string;
  /** It may stop once it has passed the limit. */
  count(file: string, text: string): number;
}

function countCells(file: string, text: string): number {
  if (!isTabFile(file) && !/\.[ct]sv$/i.test(file)) return 0;
  const declared = /^\uFEFF*"?sep=(.)/i.exec(text)?.slice(1) ?? [];
  const most = (marks: readonly string[]): number => Math.max(...marks.map((mark) => occurrences(text, mark)));
  return most([...SEPARATORS, NEXT_CELL, ...declared]) + most(["\n", "\r", NEXT_LINE]);
}

function countTokens(text: string): number {
  let count = 0;
  for (const token of new Lexer().lex(text)) {
    // A value of several lines is one token, but each line has a place.
    if (token !== CST.SCALAR && !token.startsWith(" ")) count += Math.max(1, occurrences(token, "\n"));
    if (count > LIMITS.yamlTokens) break;
  }
  return count;
}

const MEASURES: readonly Measure[] = [
  { limit: "characters", what: "characters of rules, sheets and word lists", count: (_, text) => text.length },
  { limit: "cells", what: "cells in its sheets, empty ones included", count: countCells },
  {
    limit: "yamlTokens",
    what: "keys, values, marks and lines of YAML; a CSV sheet holds more cards",
    count: (file, text) => (/\.ya?ml$/i.test(file) ? countTokens(text) : 0),
  },
];

/** The first limit that these files pass together, at the file that adds most to it. */
export function checkSize({ files, library }: Sources): Problem | undefined {
  const modules = Object.entries(library).map(([name, text]) => [moduleFile(name), text] as const);
  const texts = [...Object.entries(files), ...modules];
  const characters = texts.reduce((sum, [, text]) => sum + text.length, 0);
  for (const { limit, what, count } of MEASURES.filter(({ limit }) => characters > LIMITS[limit])) {
    const counts = texts.map(([file, text]) => ({ file, size: count(file, text) })).sort((a, b) => b.size - a.size);
    if (counts.reduce((sum, { size }) => sum + size, 0) <= LIMITS[limit]) continue;
    const at = startOf(counts[0]?.file ?? "");
    return { ...errorAt(at, `this file takes the game past its limit of ${figureOf(limit)} ${what}`), excerpt: "" };
  }
  return undefined;
}

/** For a file that is read alone, as an import's is. Reports it if it is too large. */
export function fitsAlone(file: string, text: string, problems: Problem[]): boolean {
  const problem = checkSize({ files: { [file]: text }, library: {} });
  if (problem) problems.push(problem);
  return problem === undefined;
}

export const tooManyCards = (at: Place): Problem => errorAt(at, `a game has at most ${figureOf("cards")} cards`);

/** Every card has room for each stat and zone, whether or not its row gives them. */
export function checkFields({ definitions, stats, keywords, zones }: Declarations): void {
  const fields = stats.length + keywords.length + zones.length;
  const extra = definitions[Math.floor(LIMITS.cardFields / fields)];
  const message = `the cards, times the game's ${fields} stats, keywords and zones, come to at most ${figureOf("cardFields")}`;
  if (extra) passLimit(errorAt(extra.at, message));
}
