// Lines into statements. A comma continues the nearest body, and `;` ends every body but a trigger's or an ability's.
import type { Place, Problem } from "../problems.ts";
import { parseCall, parseEventPattern, seesVerb, unknownVerb } from "./calls.ts";
import { attempt, Cursor, Mistake, mistake } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import type { Vocabulary } from "./patterns.ts";
import { SIMPLE_STEPS } from "./simple-steps.ts";
import type { Line } from "./tokens.ts";
import type { Block, Name, Statement } from "./tree.ts";

interface Reader {
  readonly cursor: Cursor;
  /** Hands over the indented lines, once. */
  indented(): Block | undefined;
}

type Header = (reader: Reader, at: Place) => Statement;

const withOperand =
  (is: "repeat" | "while" | "as"): Header =>
  (reader, at) => ({ is, at, operand: parseExpression(reader.cursor), body: parseBody(reader) });

function parseTrigger(reader: Reader, at: Place, once?: { scope?: Name }): Statement {
  const { cursor } = reader;
  const word = cursor.takeOneOf(["before", "after", "instead of"]);
  if (!word) throw cursor.unexpected('"before", "after" or "instead of"');
  const phase = word === "instead of" ? "instead" : word;
  return { is: "trigger", at, phase, once, pattern: parseEventPattern(cursor), body: parseBody(reader, parseClauses) };
}

const HEADERS: Readonly<Record<string, Header>> = {
  if: (reader, at) => ({ is: "if", at, test: parseExpression(reader.cursor), body: parseBody(reader) }),
  "repeat forever": (reader, at) => ({
    is: "while",
    at,
    operand: { is: "name", at, text: "true" },
    body: parseBody(reader),
  }),
  repeat: withOperand("repeat"),
  "while in": (reader, at) => ({ is: "whileIn", at, zone: reader.cursor.name("a zone"), body: parseBody(reader) }),
  while: withOperand("while"),
  as: withOperand("as"),
  "for each": (reader, at) => {
    const name = reader.cursor.name("a name");
    reader.cursor.expect("in");
    return { is: "each", at, name, list: parseExpression(reader.cursor), body: parseBody(reader) };
  },
  during: (reader, at) => ({ is: "during", at, scope: reader.cursor.name("a scope"), body: parseBody(reader) }),
  may: (reader, at) => ({ is: "may", at, body: parseLooseBody(reader) }),
  try: (reader, at) => ({ is: "try", at, body: parseLooseBody(reader) }),
  either: (reader, at) => ({ is: "either", at, branches: [parseLooseBody(reader)] }),
  always: (reader, at) => ({ is: "always", at, body: parseBody(reader) }),
  ability: (reader, at) => ({ is: "ability", at, body: parseBody(reader, parseClauses) }),
  "from now on": (reader, at) => ({ is: "lasting", at, duration: { next: false }, body: parseBody(reader) }),
  "until end of": (reader, at) => {
    const { cursor } = reader;
    const next = cursor.take("next");
    const scope = cursor.name("a scope");
    const of = cursor.take("of") ? parseExpression(cursor) : undefined;
    return { is: "lasting", at, duration: { scope, next, of }, body: parseBody(reader) };
  },
  "once a": (reader, at) => {
    const scope = reader.cursor.name("a scope");
    reader.cursor.expect(",");
    return parseTrigger(reader, at, { scope });
  },
  once: (reader, at) => parseTrigger(reader, at, {}),
};

const TRIGGER_WORDS = ["before", "after", "instead"];
const firstWords = (table: object): string[] => Object.keys(table).map((phrase) => phrase.split(" ")[0] ?? phrase);

/** No verb may start with one of these. */
export const CONTROL_WORDS = [...firstWords(HEADERS), ...TRIGGER_WORDS, "otherwise", "or", "let"];

function parseBody(reader: Reader, inline: (reader: Reader) => Block = parseChain): Block {
  const { cursor } = reader;
  const comma = cursor.take(",");
  if (comma && !cursor.ended) return cursor.nested(() => inline(reader));
  const body = cursor.ended ? reader.indented() : undefined;
  if (!body) throw cursor.unexpected(cursor.ended ? "a comma and a step, or indented steps below" : "a comma");
  return body;
}

/** After a lone word, the comma is optional. */
function parseLooseBody(reader: Reader): Block {
  return reader.cursor.atBreak ? parseBody(reader) : reader.cursor.nested(() => parseChain(reader));
}

const SIMPLE_PHRASES = Object.entries(SIMPLE_STEPS);

function parseSimple(cursor: Cursor): Statement {
  const { at, key } = cursor.peek();
  const start = cursor.index;
  const builtIn = SIMPLE_PHRASES.find(([phrase]) => cursor.sees(phrase));
  const keyword = cursor.vocabulary.keywords.has(key);
  const parsers: (() => Statement)[] = [];
  if (seesVerb(cursor)) parsers.push(() => ({ is: "call", at, call: parseCall(cursor) }));
  if (builtIn) {
    parsers.push(() => {
      cursor.take(builtIn[0]);
      return builtIn[1](cursor, at);
    });
  }
  if (keyword) {
    parsers.push(() => {
      const name = cursor.name("a keyword");
      return { is: "keyword", at, name, amount: cursor.peek().type === "number" ? Number(cursor.next().text) : 1 };
    });
  }
  let furthest: { index: number; error: Mistake } | undefined;
  for (const parse of parsers) {
    cursor.index = start;
    try {
      const statement = parse();
      if (!cursor.atBreak) throw cursor.unexpected("the end of the step");
      return statement;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      if (!furthest || cursor.index > furthest.index) furthest = { index: cursor.index, error };
    }
  }
  throw (
    furthest?.error ??
    unknownVerb(cursor, [...CONTROL_WORDS, ...firstWords(SIMPLE_STEPS), ...cursor.vocabulary.keywords])
  );
}

function parseStatement(reader: Reader): Statement {
  const { cursor } = reader;
  const { at, key } = cursor.peek();
  if (TRIGGER_WORDS.includes(key)) return parseTrigger(reader, at);
  const header = Object.entries(HEADERS).find(([phrase]) => cursor.take(phrase));
  return header ? header[1](reader, at) : parseSimple(cursor);
}

/** The `if`, `may` or `try` that an `otherwise` after this statement would continue. */
function awaitingOtherwise(statement: Statement | undefined): { otherwise?: Block } | undefined {
  if (statement?.is !== "if" && statement?.is !== "may" && statement?.is !== "try") return undefined;
  if (!statement.otherwise) return statement;
  return statement.otherwise.length === 1 ? awaitingOtherwise(statement.otherwise[0]) : undefined;
}

function continues(cursor: Cursor, block: Block, ahead: number): boolean {
  const { key } = cursor.peek(ahead);
  if (key === "or") return block.at(-1)?.is === "either";
  return key !== "otherwise" || awaitingOtherwise(block.at(-1)) !== undefined;
}

function parseInto(reader: Reader, block: Statement[]): void {
  const { cursor } = reader;
  const last = block.at(-1);
  if (!continues(cursor, block, 0)) {
    if (last?.is === "broken") throw new Mistake();
    const opener = cursor.sees("or") ? '"either"' : '"if", "may" or "try"';
    throw mistake(cursor.at, `"${cursor.peek().key}" needs ${opener} just before it`);
  }
  const open = awaitingOtherwise(last);
  if (open && cursor.take("otherwise")) open.otherwise = parseLooseBody(reader);
  else if (last?.is === "either" && cursor.take("or")) last.branches.push(parseLooseBody(reader));
  else block.push(parseStatement(reader));
}

function parseChain(reader: Reader, block: Statement[] = []): Block {
  do parseInto(reader, block);
  while (reader.cursor.sees(",") && continues(reader.cursor, block, 1) && reader.cursor.take(","));
  return block;
}

function parseClauses(reader: Reader, block: Statement[] = []): Block {
  const { cursor } = reader;
  do parseChain(reader, block);
  while ((cursor.take(";") || cursor.take(",")) && !cursor.ended);
  return block;
}

function namesBoundBy({ tokens }: Line): string[] {
  const binders = ["let", "as", "announce"];
  const named = tokens.filter((_, index) => binders.includes(tokens[index - 1]?.key ?? ""));
  return [...named.map(({ key }) => key), "target"];
}

export function parseBlock(lines: readonly Line[], vocabulary: Vocabulary, problems: Problem[]): Block {
  const block: Statement[] = [];
  for (const line of lines) {
    let { children } = line;
    const indented = (): Block | undefined => {
      const taken = children;
      children = [];
      return taken.length > 0 ? parseBlock(taken, vocabulary, problems) : undefined;
    };
    const read = attempt(problems, () => {
      const cursor = new Cursor(line.tokens, vocabulary);
      parseClauses({ cursor, indented }, block);
      if (!cursor.ended) throw cursor.unexpected("the end of the step");
      const stray = children[0]?.tokens[0];
      if (stray) throw mistake(stray.at, "this line is indented, but the line above it takes no steps");
      return true;
    });
    const [first] = line.tokens;
    if (read || !first) continue;
    indented();
    block.push({ is: "broken", at: first.at, names: namesBoundBy(line) });
  }
  return block;
}
