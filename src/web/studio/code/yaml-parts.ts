// What each part of a line of YAML is. It goes by indentation alone, so it works on text that is half typed.
import type { Text } from "@codemirror/state";

export interface Part {
  /** Offsets in the line. */
  readonly from: number;
  readonly to: number;
  readonly type: "key" | "value" | "comment";
  /** The keys that lead to it. A key's own is the last. */
  readonly path: readonly string[];
}

interface Level {
  readonly indent: number;
  readonly key: string;
  /** What is under it is one text. */
  readonly isBlock: boolean;
}

const KEY = /^(\s*(?:- +)*)("[^"]*"|'[^']*'|(?!- )[^\s#"'[{][^#]*?):(?=\s|$)/;
const IN_FLOW = /("(?:\\.|[^"\\])*"?|'[^']*'?|[^\s,[\]{}#](?:(?!:\s|\s#)[^,[\]{}])*)(:(?=\s))?|[[\]{}]|#.*/g;

function flowParts(line: string, start: number, path: readonly string[]): Part[] {
  const open: (string | undefined)[] = [];
  return [...line.slice(start).matchAll(IN_FLOW)].flatMap(({ 0: all, 1: text, 2: colon, index }): Part[] => {
    const from = start + index;
    if (all.startsWith("#")) return [{ from, to: line.length, type: "comment", path }];
    if (text === undefined) {
      if ("[{".includes(all)) open.push(undefined);
      else open.pop();
      return [];
    }
    if (colon !== undefined) open[Math.max(0, open.length - 1)] = text;
    const inner = [...path, ...open.flatMap((key) => key ?? [])];
    return [{ from, to: from + text.length, type: colon ? "key" : "value", path: inner }];
  });
}

/** `levels` holds the keys that are open above the line, and is brought up to date. */
function partsOf(line: string, levels: Level[]): Part[] {
  const pathNow = (): string[] => levels.map(({ key }) => key);
  const indent = line.trim() === "" ? line.length : line.search(/\S/);
  const above = levels.at(-1);
  if (above?.isBlock && (indent > above.indent || line.trim() === ""))
    return [{ from: indent, to: line.length, type: "value", path: pathNow() }];
  if (line.trim() === "") return [];
  if (line[indent] === "#") return [{ from: indent, to: line.length, type: "comment", path: [] }];
  const [opening = /^\s*(- +)*/.exec(line)?.[0] ?? "", margin = opening, key] = KEY.exec(line) ?? [];
  // The items of a list may be level with its key.
  while ((levels.at(-1)?.indent ?? -1) >= indent + (line[indent] === "-" ? 1 : 0)) levels.pop();
  const from = line.length - line.slice(opening.length).trimStart().length;
  const isBlock = /^[|>][-+\d]*\s*(#|$)/.test(line.slice(from));
  if (key !== undefined) levels.push({ indent: margin.length, key: key.replace(/^["']|["']$/g, ""), isBlock });
  else if (isBlock) levels.push({ indent: indent + 1, key: "-", isBlock });
  const path = pathNow();
  const parts: Part[] = key === undefined ? [] : [{ from: margin.length, to: opening.length - 1, type: "key", path }];
  if (/^[[{"']/.test(line.slice(from))) return [...parts, ...flowParts(line, from, path)];
  const comment = line.slice(from).search(/(^|\s)#/);
  const to = comment < 0 ? line.length : from + comment;
  if (!isBlock) parts.push({ from, to, type: "value", path });
  return comment < 0 ? parts : [...parts, { from: to, to: line.length, type: "comment", path }];
}

/** The keys that are open above a line. With `indent`, only those that a key at that depth would be under. */
export function levelsAbove(text: Text, number: number, indent = Number.POSITIVE_INFINITY): Level[] {
  const parents: string[] = [];
  for (let [line, least] = [number - 1, indent]; line > 0 && least > 0; line--) {
    const { text: written } = text.line(line);
    const depth = written.search(/\S/) + (/^\s*- /.test(written) ? 0.5 : 0);
    if (depth < 0 || depth >= least || /^\s*#/.test(written)) continue;
    parents.unshift(written);
    least = depth;
  }
  const levels: Level[] = [];
  for (const parent of parents) partsOf(parent, levels);
  return levels.filter((level) => level.indent < indent);
}

/** The parts of each line from `first` to `last`. */
export function yamlParts(text: Text, first: number, last = first): Part[][] {
  const levels = levelsAbove(text, first);
  return Array.from({ length: last - first + 1 }, (_, index) => partsOf(text.line(first + index).text, levels));
}

const PROSE = /^(name|title|about|text|when|moment|log|help|tagline|credits|reason|label|notes?|flavou?r)([.+]|$)/i;
const PLAIN = /^(id|colou?r|image|file|sheets|uses|languages|letters|format)\+?$/i;
const ICON = /^(icon\+?|emblem|scenery)$/i;

/** What the value under these keys holds. */
export function contentAt(path: readonly string[]): "rule" | "prose" | "icon" | "plain" {
  const last = path.at(-1) ?? "";
  if (ICON.test(last)) return "icon";
  if (path[0] === "prompts" || path[0] === "phrases" || path.some((key) => PROSE.test(key))) return "prose";
  return path[0] === "table" || PLAIN.test(last) ? "plain" : "rule";
}
