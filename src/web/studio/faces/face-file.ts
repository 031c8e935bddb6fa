// A face in the author's own YAML. Each edit splices the text, so comments and layout stay.
import { isMap, isNode, type Pair, parseDocument, stringify, type YAMLMap } from "yaml";
import { LINE_END, lineEndOf } from "../../../lang/edit/sheet.ts";
import { endOf, keyOf, parseYaml, setInYaml } from "../../../lang/edit/yaml-text.ts";
import { type Face, faceSchema } from "../../../lang/table/face-schema.ts";

/** From the face. An undefined value removes the key. */
export type Edit = readonly [path: readonly string[], value: unknown];

const FACES = ["table", "faces"];
/** Set as a list, it makes the keys above it a block. Then the value takes its place, on one line. */
const MARK = "valueToCome";
const MARKED = new RegExp(` \\[${MARK}\\]|([ \\t]+#.*)?\\n\\s*- ${MARK}`);

function mapAt(node: unknown, path: readonly string[]): YAMLMap | undefined {
  const found = isMap(node) && path.length > 0 ? node.getIn(path, true) : node;
  return isMap(found) ? found : undefined;
}

function put(text: string, path: readonly string[], value: unknown): string | undefined {
  const options = { collectionStyle: "flow", lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true } as const;
  // Written as an item, it is quoted as it must be inside any brackets.
  const item = stringify([value], options).trim().slice(1, -1).trim();
  const inline = item.replace(/\[ ([-\d., ]+) \]/g, "[$1]");
  return setInYaml(text, path, [MARK])?.replace(MARKED, (_, comment = "") => ` ${inline}${comment}`);
}

/** In a block, with the comment at the end of its line. */
function spanOf(text: string, map: YAMLMap, { key, value }: Pair): [number, number] {
  const end = Math.max(endOf(text, key), endOf(text, value));
  return [
    isNode(key) ? (key.range?.[0] ?? 0) : 0,
    map.flow ? end : end + (/^.*/.exec(text.slice(end))?.[0].length ?? 0),
  ];
}

function remove(text: string, path: readonly string[]): string | undefined {
  const map = mapAt(parseYaml(text), path.slice(0, -1));
  const pair = map?.items.find((item) => keyOf(item) === path.at(-1));
  if (map === undefined || pair === undefined) return text;
  if (map.items.length === 1) return put(text, path.slice(0, -1), {});
  const [start, end] = spanOf(text, map, pair);
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (!map.flow) return before.replace(/\n *$/, "") + after;
  return pair === map.items.at(-1) ? before.replace(/, *$/, "") + after : before + after.replace(/^\s*, */, "");
}

/** The faces that one file declares. One of the wrong shape is undefined, and so are all where the YAML has a mistake. */
export function facesIn(text: string): Map<string, Face | undefined> | undefined {
  const document = parseDocument(text, { merge: true });
  try {
    const faces: unknown = document.errors.length > 0 ? undefined : (document.toJS()?.table?.faces ?? {});
    if (typeof faces !== "object" || faces === null) return undefined;
    return new Map(Object.entries(faces).map(([name, face]) => [name, faceSchema.safeParse(face ?? {}).data]));
  } catch {
    return undefined;
  }
}

function edited(source: string, edit: (text: string) => string | undefined): string | undefined {
  return edit(source.replace(LINE_END, "\n"))?.replaceAll("\n", lineEndOf(source));
}

/** Undefined if that would leave no face of the right shape. */
export function editFace(source: string, name: string, edits: readonly Edit[]): string | undefined {
  const apply = (text: string | undefined, [inner, value]: Edit): string | undefined => {
    const path = [...FACES, name, ...inner];
    return text && (value === undefined ? remove(text, path) : put(text, path, value));
  };
  const result = edited(source, (text) => edits.reduce(apply, text));
  return result !== undefined && facesIn(result)?.get(name) ? result : undefined;
}

export function removeFace(source: string, name: string): string | undefined {
  return edited(source, (text) => remove(text, [...FACES, name]));
}

/** Trades its place with the box after it, which is drawn over it, or with the one before. */
export function moveBox(source: string, name: string, box: string, step: 1 | -1): string | undefined {
  return edited(source, (text) => {
    const map = mapAt(parseYaml(text), [...FACES, name, "boxes"]);
    const index = map?.items.findIndex((item) => keyOf(item) === box) ?? -1;
    const [lower, upper] = [0, 1].map((offset) => map?.items[Math.min(index, index + step) + offset]);
    if (!map || index < 0 || !lower || !upper) return undefined;
    const [[from, to], [nextFrom, nextTo]] = [spanOf(text, map, lower), spanOf(text, map, upper)];
    return (
      text.slice(0, from) +
      text.slice(nextFrom, nextTo) +
      text.slice(to, nextFrom) +
      text.slice(from, to) +
      text.slice(nextTo)
    );
  });
}
