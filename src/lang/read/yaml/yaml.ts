import { type Alias, isAlias, isMap, isScalar, isSeq, type Node, type Scalar as YamlScalar } from "yaml";
import { figureOf, LIMITS } from "../../limits.ts";
import { errorAt, type Place, type Problem } from "../../problems.ts";
import { fitsAlone } from "../size.ts";
import { locator, normalise } from "../source-text.ts";
import { itemsOf, type Pair, pairsOf, type Scalar, snippetAt, type Tree } from "../tree.ts";
import { aliasTargets, parseShallow, repeatedKeys } from "./document.ts";
import { commaInList, commaInMap, commentTrap, explainYamlError } from "./traps.ts";

const TOO_DEEP = `YAML nests at most ${figureOf("yamlDepth")} deep`;

interface Reading {
  readonly text: string;
  readonly targets: ReadonlyMap<Alias, Node>;
  readonly place: (offset: number) => Place;
  readonly problems: Problem[];
  /** What aliases have repeated so far. Aliases of aliases grow without bound. */
  values: number;
  characters: number;
  /** A limit has been passed. */
  abandoned: boolean;
  broken: boolean;
}

/** Undefined if the file is not YAML, or if a trap has changed its meaning. */
export function readYaml(file: string, source: string, problems: Problem[]): Tree | undefined {
  const text = normalise(source);
  if (!fitsAlone(file, text, problems)) return undefined;
  const place = locator(file, text);
  const document = parseShallow(text);
  if (typeof document === "number") return void problems.push(errorAt(place(document), TOO_DEEP));
  const faults = [...document.errors, ...document.warnings, ...repeatedKeys(document.contents)].sort(
    (a, b) => a.pos[0] - b.pos[0],
  );
  // After a syntax error the parser is lost, and its further complaints mislead.
  const lost = faults.findIndex((fault) => fault.code !== "DUPLICATE_KEY");
  for (const fault of lost < 0 ? faults : faults.slice(0, lost + 1)) {
    const { offset, message } = explainYamlError(fault, text);
    problems.push(errorAt(place(offset), message));
  }
  if (faults.length > 0) return undefined;
  const reading: Reading = {
    text,
    targets: aliasTargets(document),
    place,
    problems,
    values: 0,
    characters: 0,
    abandoned: false,
    broken: false,
  };
  const tree = convert(reading, document.contents, place(0), 0, false);
  return reading.broken ? undefined : tree;
}

function excessOf({ values, characters }: Reading, depth: number, aliased: boolean): string | undefined {
  if (depth > LIMITS.yamlDepth) return aliased ? `aliases (*name) repeat too much here: ${TOO_DEEP}` : TOO_DEEP;
  if (values <= LIMITS.aliasedValues && characters <= LIMITS.aliasedCharacters) return undefined;
  return `this file's aliases (*name) repeat too much: at most ${figureOf("aliasedValues")} values, of ${figureOf("aliasedCharacters")} characters`;
}

function nothing(at: Place): Scalar {
  return { type: "scalar", at, snippet: snippetAt(at, ""), value: null, joined: false };
}

function fail(reading: Reading, at: Place, message: string): Scalar {
  reading.problems.push(errorAt(at, message));
  reading.broken = true;
  return nothing(at);
}

function convert(reading: Reading, node: unknown, near: Place, depth: number, aliased: boolean): Tree {
  if (reading.abandoned) return nothing(near);
  if (aliased) reading.values++;
  if (aliased && isScalar(node) && node.range) reading.characters += node.range[1] - node.range[0];
  const excess = excessOf(reading, depth, aliased);
  reading.abandoned = excess !== undefined;
  if (excess !== undefined) return fail(reading, near, excess);
  if (isScalar(node)) return convertScalar(reading, node);
  if (!isAlias(node) && !isSeq(node) && !isMap(node)) return nothing(near);
  const at = reading.place(node.range?.[0] ?? 0);
  const inner = (item: unknown, close: Place): Tree => convert(reading, item, close, depth + 1, aliased);
  if (isAlias(node)) {
    const target = reading.targets.get(node);
    if (target !== undefined) return convert(reading, target, at, depth + 1, true);
    return fail(
      reading,
      at,
      `"*" starts an alias in YAML, and nothing is marked &${node.source}; put the text in quotes`,
    );
  }
  const trap = isSeq(node) ? commaInList(node) : commaInMap(node);
  if (trap !== undefined) return fail(reading, reading.place(trap.offset), trap.message);
  if (isSeq(node)) return { type: "list", at, items: node.items.map((item) => inner(item, at)) };
  const pairs = node.items.flatMap((pair): Pair[] => {
    const key = inner(pair.key, at);
    if (key.type === "scalar") return [{ key: key.snippet, value: inner(pair.value, key.at) }];
    fail(reading, key.at, "a key that starts with { or [ must be in quotes");
    return [];
  });
  return { type: "map", at, pairs: expandMerges(pairs) };
}

/** `<<: *other` brings in the pairs that a map does not give itself. */
function expandMerges(pairs: readonly Pair[]): Pair[] {
  const all = pairs.filter(({ key }) => key.text !== "<<");
  const merged = pairs.filter(({ key }) => key.text === "<<").flatMap(({ value }) => itemsOf(value).flatMap(pairsOf));
  const given = new Set(merged.length > 0 ? all.map(({ key }) => key.text) : []);
  for (const pair of merged) if (given.size < given.add(pair.key.text).size) all.push(pair);
  return all;
}

function convertScalar(reading: Reading, node: YamlScalar): Scalar {
  const [start, end] = node.range ?? [0, 0];
  const source = reading.text.slice(start, end);
  const block = node.type === "BLOCK_LITERAL" || node.type === "BLOCK_FOLDED";
  const text = block ? String(node.value).trimEnd() : String(node.value ?? "");
  const [first = start, ...rest] = lineOffsets(node, source, text).map((offset) => start + offset);
  const at = reading.place(first);
  const plain = node.type === "PLAIN";
  if (plain) {
    const trap = commentTrap(reading.text, end, text, reading.place);
    if (trap !== undefined) reading.problems.push(trap);
  }
  const filled = (lines: string): number => lines.split("\n").filter((line) => line.trim() !== "").length;
  return {
    type: "scalar",
    at,
    snippet: { text, lines: [at, ...rest.map(reading.place)] },
    value: plain ? plainValue(text) : text,
    joined: filled(source) - (block ? 1 : 0) > Math.max(1, filled(text)),
  };
}

/** Where each line of a scalar's text starts in its source. */
function lineOffsets(node: YamlScalar, source: string, text: string): number[] {
  const after = (pattern: RegExp): number[] =>
    [...source.matchAll(pattern)].map((found) => found.index + found[0].length);
  const lines = text.split("\n");
  if (node.type === "BLOCK_LITERAL" || node.type === "BLOCK_FOLDED") {
    const written = source.split("\n").slice(1);
    const indentOf = (all: readonly string[]): number => all.find((line) => line.trim() !== "")?.search(/\S/) ?? 0;
    const indent = indentOf(written) - indentOf(lines);
    return after(/\n/g)
      .slice(0, lines.length)
      .map((offset, index) => offset + Math.min(indent, written[index]?.length ?? 0));
  }
  // Outside a block, a line ends at the escape \n or at a blank line.
  const ends = node.type === "QUOTE_DOUBLE" ? /\\.|\n\s*\n[ \t]*/g : /\n\s*\n[ \t]*/g;
  const breaks = [...source.matchAll(ends)].flatMap((found) => {
    const count = found[0] === "\\n" ? 1 : found[0].split("\n").length - 2;
    return Array.from({ length: Math.max(0, count) }, () => found.index + found[0].length);
  });
  return [node.type === "PLAIN" ? 0 : 1, ...breaks];
}

function plainValue(text: string): Scalar["value"] {
  if (text === "" || text === "~" || text === "null") return null;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text)) ? Number(text) : text;
}
