// The YAML library's document, without the parts of it that a large or a deep file would stall.
import {
  type Alias,
  Composer,
  type CST,
  Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  Parser,
  visit,
  YAMLParseError,
} from "yaml";
import { LIMITS } from "../../limits.ts";

/** The library makes an error of each fault, and the stacks of a million would fill the memory. */
function withoutStacks<Result>(work: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** As `parseDocument`, which recurses. Gives an offset instead where the text nests far past the limit. */
export function parseShallow(text: string): Document | number {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > 2 * LIMITS.yamlDepth) return parser.offset - 1;
    // What follows a fault is not reported, and may be a million more.
    if (tokens.at(-1)?.type === "error") break;
  }
  tokens.push(...parser.end());
  // The failsafe schema leaves every scalar as text, so that a card named "Null" or "1e3" keeps its name.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const [document = new Document(), second] = withoutStacks(() => [...composer.compose(tokens, true, text.length)]);
  if (second)
    document.errors.push(
      new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", "a file holds one document"),
    );
  return document;
}

/** The parser's own search compares every two keys, which is slow for a map of thousands of cards. */
export function repeatedKeys(node: unknown): YAMLParseError[] {
  if (isSeq(node)) return node.items.flatMap(repeatedKeys);
  if (!isMap(node)) return [];
  const seen = new Set<unknown>();
  return node.items.flatMap(({ key, value }) => {
    const inner = repeatedKeys(value);
    if (!isScalar(key) || seen.size < seen.add(key.value).size) return inner;
    const [start = 0] = key.range ?? [];
    return [new YAMLParseError([start, start + 1], "DUPLICATE_KEY", "Map keys must be unique"), ...inner];
  });
}

/** The parser's own search goes through the whole file for each alias. */
export function aliasTargets(document: Document): Map<Alias, Node> {
  const [anchors, targets] = [new Map<string, Node>(), new Map<Alias, Node>()];
  visit(document, {
    Node(_, node): void {
      const target = isAlias(node) && anchors.get(node.source);
      if (target && isAlias(node)) targets.set(node, target);
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}
