// Changes one value in YAML by splicing its text. Printing a parsed document again would lose the author's layout.
import { isMap, isNode, isScalar, isSeq, type Node, type Pair, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";
import { LINE_END, lineEndOf } from "./sheet.ts";

export type YamlPath = readonly (string | number)[];
export type YamlValue = string | readonly string[] | { readonly [key: string]: YamlValue };

const INDENT = 2;

/** Undefined if the text has a mistake. */
export function parseYaml(text: string): Node | null | undefined {
  const { contents, errors } = parseDocument(text, { schema: "failsafe", prettyErrors: false, uniqueKeys: false });
  return errors.length > 0 ? undefined : contents;
}

export const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : "");

const isList = (value: YamlValue): value is readonly string[] => Array.isArray(value);
const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const columnAt = (text: string, offset: number): number => offset - (text.lastIndexOf("\n", offset - 1) + 1);

/** Where its own text ends, before any comment or blank line that follows. */
export function endOf(text: string, node: unknown): number {
  if ((isMap(node) || isSeq(node)) && !node.flow) {
    const [pair, item] = isMap(node) ? [node.items.at(-1)] : [undefined, node.items.at(-1)];
    return pair ? Math.max(endOf(text, pair.key), endOf(text, pair.value)) : endOf(text, item);
  }
  let end = isNode(node) ? (node.range?.[1] ?? 0) : 0;
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--;
  return end;
}

function lineEndAfter(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** On one line. */
export function inlineYaml(value: YamlValue, inFlow: boolean): string {
  if (isList(value)) return `[${value.map((item) => inlineYaml(item, true)).join(", ")}]`;
  if (typeof value === "object") {
    const pairs = Object.entries(value).map(([key, item]) => `${inlineYaml(key, true)}: ${inlineYaml(item, true)}`);
    return `{ ${pairs.join(", ")} }`;
  }
  const special = /^(?!-\d)[-?:,[\]{}#&*!|>'"%@`\s]|[:\s]$|:\s|\s#|[\n\t]|^(~|null|<<|\.\.\..*|)$/i;
  return special.test(value) || (inFlow && /[,[\]{}]/.test(value)) ? JSON.stringify(value) : value;
}

function spansLines(value: YamlValue): boolean {
  return typeof value === "string" ? value.includes("\n") : isList(value) || Object.values(value).some(spansLines);
}

/** What follows a key's colon, or an item's dash, in a block whose keys start at `column`. */
function blockYaml(value: YamlValue, column: number, comment = ""): string {
  if (value === "") return comment;
  if (!spansLines(value) || value.length === 0) return ` ${inlineYaml(value, false)}${comment}`;
  const [inner, margin] = [column + INDENT, `\n${" ".repeat(column + INDENT)}`];
  if (typeof value === "string")
    return ` |${comment}${value.replace(/^.*$/gm, (line) => (line === "" ? "" : margin.slice(1) + line)).replace(/^/, "\n")}`;
  const lines = isList(value)
    ? value.map((item) => `-${blockYaml(item, inner)}`)
    : Object.entries(value).map(([key, item]) => `${inlineYaml(key, false)}:${blockYaml(item, inner)}`);
  return comment + lines.map((line) => margin + line).join("");
}

const splice = (text: string, from: number, to: number, put: string): string =>
  text.slice(0, from) + put + text.slice(to);

/** `mark` is just after the colon or dash that introduces the node. */
function replace(text: string, mark: number, node: unknown, value: YamlValue, column: number | undefined): string {
  const end = Math.max(mark, endOf(text, node));
  const anchor = isNode(node) && node.anchor ? ` &${node.anchor}` : "";
  if (column === undefined) return splice(text, mark, end, `${anchor} ${inlineYaml(value, true)}`);
  const stop = lineEndAfter(text, end);
  const isBlock = isScalar(node) && node.type?.startsWith("BLOCK");
  const header = isBlock ? text.slice(startOf(node), lineEndAfter(text, startOf(node))) : "";
  const above = text.slice(mark, Math.max(mark, Math.min(end, startOf(node))));
  const comments = [above, header, text.slice(end, stop)].flatMap((part) => part.match(/[ \t]+#.*/g) ?? []);
  const staysInline = isList(value) && isSeq(node) && node.flow;
  const written = staysInline
    ? ` ${inlineYaml(value, false)}${comments.join("")}`
    : blockYaml(value, column, comments.join(""));
  return splice(text, mark, stop, anchor + written);
}

function nested(path: YamlPath, value: YamlValue): YamlValue {
  return path.reduceRight((inner: YamlValue, key) => ({ [key]: inner }), value);
}

function addPair(text: string, map: YAMLMap, key: string, value: YamlValue): string {
  const [first, last] = [map.items[0], map.items.at(-1)];
  if (map.flow) {
    const pair = `${inlineYaml(key, true)}: ${inlineYaml(value, true)}`;
    if (last === undefined) return splice(text, startOf(map) + 1, startOf(map) + 1, ` ${pair} `);
    const end = Math.max(endOf(text, last.key), endOf(text, last.value));
    return splice(text, end, end, `, ${pair}`);
  }
  const [column, end] = [columnAt(text, startOf(first?.key)), lineEndAfter(text, endOf(text, map))];
  return splice(text, end, end, `\n${" ".repeat(column)}${inlineYaml(key, false)}:${blockYaml(value, column)}`);
}

/** Item by item, from the last, so that the comments between them stay. */
function replaceItems(text: string, list: YAMLSeq, items: readonly string[]): string {
  const column = columnAt(text, startOf(list));
  const end = lineEndAfter(text, endOf(text, list));
  const added = items.slice(list.items.length).map((item) => `\n${" ".repeat(column)}-${blockYaml(item, column)}`);
  return list.items.reduceRight(
    (edited: string, node, index) => {
      const [item, dash] = [items[index], text.lastIndexOf("-", startOf(node) - 1)];
      if (item === undefined)
        return splice(edited, text.lastIndexOf("\n", dash), lineEndAfter(text, endOf(text, node)), "");
      return isScalar(node) && node.value === item ? edited : replace(edited, dash + 1, node, item, column);
    },
    splice(text, end, end, added.join("")),
  );
}

function setIn(text: string, node: unknown, [key, ...rest]: YamlPath, value: YamlValue): string | undefined {
  if (key === undefined) return undefined;
  if (isSeq(node)) return typeof key === "number" ? setIn(text, node.items[key], rest, value) : undefined;
  if (!isMap(node)) return undefined;
  const pair = node.items.find((item) => keyOf(item) === String(key));
  if (pair === undefined) return addPair(text, node, String(key), nested(rest, value));
  const held = pair.value;
  if (rest.length > 0 && (isMap(held) || isSeq(held))) return setIn(text, held, rest, value);
  if (isList(value) && value.length > 0 && isSeq(held) && !held.flow) return replaceItems(text, held, value);
  const keyEnd = endOf(text, pair.key);
  const colon = /^\s*:/.exec(text.slice(keyEnd))?.[0];
  if (colon === undefined) return splice(text, keyEnd, keyEnd, `: ${inlineYaml(nested(rest, value), true)}`);
  const column = node.flow ? undefined : columnAt(text, startOf(pair.key));
  return replace(text, keyEnd + colon.length, held, nested(rest, value), column);
}

/** Keys that are missing are added. Undefined if the text has a mistake, or if the path leads through a scalar. */
export function setInYaml(source: string, path: YamlPath, value: YamlValue): string | undefined {
  const text = source.replace(LINE_END, "\n");
  const edited = setIn(text, parseYaml(text), path, value);
  if (edited === undefined || parseYaml(edited) === undefined) return undefined;
  return edited.replaceAll("\n", lineEndOf(source));
}

/** The keys that lead to the outermost value which starts at an offset, or to the scalar which holds it. */
export function pathAt(node: unknown, offset: number): YamlPath | undefined {
  if (!isNode(node) || offset < startOf(node) || offset > (node.range?.[1] ?? 0)) return undefined;
  if (isScalar(node) || offset === startOf(node)) return [];
  const inner = isMap(node)
    ? node.items.map((pair) => [keyOf(pair), pair.value] as const)
    : isSeq(node)
      ? [...node.items.entries()]
      : [];
  for (const [key, held] of inner.toReversed()) {
    const rest = pathAt(held, offset);
    if (rest !== undefined) return [key, ...rest];
  }
  return undefined;
}

function nodeAt(node: unknown, [key, ...rest]: YamlPath): unknown {
  if (key === undefined) return node;
  return isMap(node) || isSeq(node) ? nodeAt(node.get(key, true), rest) : undefined;
}

/** Sets one language of a text, which may so far be a plain string, or a noun's forms, in the language `usual`. */
export function setTranslation(
  source: string,
  path: YamlPath,
  language: string,
  usual: string,
  words: string,
): string | undefined {
  const node = nodeAt(parseYaml(source.replace(LINE_END, "\n")), path);
  const singular = (holder: unknown, at: YamlPath): YamlPath => (isMap(holder) ? [...at, "one"] : at);
  if (isMap(node) && !node.has("one"))
    return setInYaml(source, singular(node.get(language, true), [...path, language]), words);
  if (language === usual) return setInYaml(source, singular(node, path), words);
  const given: YamlValue = isMap(node) ? node.toJSON() : isScalar(node) ? String(node.value ?? "").trim() : "";
  return setInYaml(source, path, { ...(given !== "" && { [usual]: given }), [language]: words });
}
