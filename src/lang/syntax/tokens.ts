import type { Snippet } from "../declarations.ts";
import { figureOf, LIMITS } from "../limits.ts";
import { errorAt, type Place, type Problem, passLimit } from "../problems.ts";

export interface Token {
  readonly type: "word" | "number" | "quoted" | "symbol" | "end";
  /** As written. */
  readonly text: string;
  /** Words in lower case, since spreadsheets add capitals; symbols in their plain form. Empty for a quoted name. */
  readonly key: string;
  readonly at: Place;
}

/** A line, ending in an `end` token, with the lines indented under it. */
export interface Line {
  readonly tokens: readonly Token[];
  readonly children: Line[];
}

const TOKEN =
  /\s+|(?<comment>#.*)|(?<number>\d+(?:\.\d+)?(?![\p{L}_]))|(?<word>[\p{L}\d_]+)|(?<quoted>["“”][^"“”]*["“”])|(?<symbol><=|>=|!=|\S)/gu;

/** What spreadsheets and word processors put in place of plain symbols. */
const PLAIN: Readonly<Record<string, string>> = {
  "×": "*",
  "÷": "/",
  "−": "-",
  "–": "-",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
};

function tokenize(text: string, start: Place): Token[] {
  const placeOf = (index: number): Place => ({ ...start, column: start.column + index });
  const tokens: Token[] = [];
  for (const { groups = {}, index } of text.matchAll(TOKEN)) {
    const { number, word, quoted, symbol } = groups;
    const at = placeOf(index);
    if (number) tokens.push({ type: "number", text: number, key: number, at });
    if (word) tokens.push({ type: "word", text: word, key: word.toLowerCase(), at });
    if (quoted) tokens.push({ type: "quoted", text: quoted.slice(1, -1), key: "", at });
    if (symbol) tokens.push({ type: "symbol", text: symbol, key: PLAIN[symbol] ?? symbol, at });
  }
  if (tokens.at(-1)?.key === ".") tokens.pop();
  return [...tokens, { type: "end", text: "", key: "", at: placeOf(text.trimEnd().length) }];
}

function linesOf({ text, lines: [at] }: Snippet): string[] {
  if (text.length > LIMITS.ruleCharacters)
    passLimit(
      errorAt(at, `one rule holds at most ${figureOf("ruleCharacters")} characters; move parts of it into verbs`),
    );
  return text.split("\n");
}

function startOfLine({ lines }: Snippet, index: number): Place {
  return lines[index] ?? { ...lines[0], line: lines[0].line + index };
}

/** All of a snippet as one line. A `let` gets a `;` where its line, and any indented under it, end. */
export function readFlat(snippet: Snippet): Token[] {
  const flat: Token[] = [];
  let end: Token = { type: "end", text: "", key: "", at: snippet.lines[0] };
  let inLet = false;
  linesOf(snippet).forEach((text, index) => {
    const tokens = tokenize(text, startOfLine(snippet, index));
    const last = tokens.pop();
    if (!last || tokens.length === 0) return;
    if (!/^\s/.test(text)) {
      if (inLet) flat.push({ ...end, type: "symbol", text: ";", key: ";" });
      inLet = tokens[0]?.key === "let";
    }
    flat.push(...tokens);
    end = last;
  });
  return [...flat, end];
}

export function readLines(snippet: Snippet, problems: Problem[]): Line[] {
  const top: Line[] = [];
  const open: { indent: number; siblings: Line[] }[] = [];
  linesOf(snippet).forEach((text, index) => {
    const tokens = tokenize(text, startOfLine(snippet, index));
    const [first] = tokens;
    if (!first || first.type === "end") return;
    const indent = text.length - text.trimStart().length;
    let outdented = false;
    while (open.length > 1 && indent < (open.at(-1)?.indent ?? 0)) outdented = open.pop() !== undefined;
    const level = open.at(-1);
    const parent = level?.siblings.at(-1);
    if (!level) open.push({ indent, siblings: top });
    else if (indent > level.indent && parent) {
      if (outdented) problems.push(errorAt(first.at, "this line's indentation matches no line above it"));
      else if (open.length > LIMITS.indents)
        problems.push(errorAt(first.at, `rules nest at most ${LIMITS.indents} deep`));
      else open.push({ indent, siblings: parent.children });
    }
    open.at(-1)?.siblings.push({ tokens, children: [] });
  });
  return top;
}
