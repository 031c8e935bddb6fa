// One entry point for each sort of snippet. Those that return one thing throw a `Mistake`.
import type { Snippet } from "../declarations.ts";
import type { Problem } from "../problems.ts";
import { parseCall } from "./calls.ts";
import { Cursor, mistake } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import type { Vocabulary } from "./patterns.ts";
import { parsePick } from "./simple-steps.ts";
import { parseBlock } from "./statements.ts";
import { readFlat, readLines, type Token } from "./tokens.ts";
import type { Block, CallNode, Node, StatementOf } from "./tree.ts";

function whole<T>(tokens: readonly Token[], vocabulary: Vocabulary, parse: (cursor: Cursor) => T): T {
  const cursor = new Cursor(tokens, vocabulary);
  const result = parse(cursor);
  if (!cursor.ended) throw cursor.unexpected("the end of the line");
  return result;
}

export function parseSteps(snippet: Snippet, vocabulary: Vocabulary, problems: Problem[]): Block {
  return parseBlock(readLines(snippet, problems), vocabulary, problems);
}

/** Any number of `let`s, then an expression. Each ends with its line, unless the next line is indented. */
export function parseFormula(snippet: Snippet, vocabulary: Vocabulary): Node {
  const read = (cursor: Cursor): Node => {
    const { at } = cursor;
    if (!cursor.take("let")) return parseExpression(cursor);
    const name = cursor.name("a name");
    cursor.expect("=");
    const value = parseExpression(cursor);
    cursor.expect(";");
    return { is: "let", at, name, value, body: cursor.nested(() => read(cursor)) };
  };
  return whole(readFlat(snippet), vocabulary, read);
}

export function parseLoneCall(snippet: Snippet, vocabulary: Vocabulary): CallNode {
  return whole(readFlat(snippet), vocabulary, parseCall);
}

export function parsePicks(snippet: Snippet, vocabulary: Vocabulary, problems: Problem[]): StatementOf<"pick">[] {
  return readLines(snippet, problems).map(({ tokens, children }) => {
    const stray = children[0]?.tokens[0];
    if (stray) throw mistake(stray.at, "picks are not indented");
    return whole(tokens, vocabulary, (cursor) => parsePick(cursor, cursor.at));
  });
}
