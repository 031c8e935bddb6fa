// One card of a YAML sheet: an item of a list, or an entry of a map by id.
import { isMap, isNode, isScalar, isSeq } from "yaml";
import { TRANSLATED } from "../read/sheets/headings.ts";
import { LINE_END, type SheetRow } from "./sheet.ts";
import { endOf, inlineYaml, keyOf, parseYaml, setInYaml, setTranslation, type YamlPath } from "./yaml-text.ts";

interface Spot {
  readonly heading: string;
  readonly text: string;
  /** Offsets in the row's source. */
  readonly from: number;
  readonly to: number;
  readonly shape: "text" | "list" | "more";
  /** For one language of a text: the key that holds them all. */
  readonly translates?: readonly [key: string, language: string];
}

export interface YamlCard {
  readonly spots: readonly Spot[];
  /** To its map. */
  readonly path: YamlPath;
}

const textIn = (node: unknown): string => (isScalar(node) ? String(node.value ?? "").trim() : "");

function spotOf(source: string, heading: string, node: unknown): Spot {
  const from = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  const span = { heading, from, to: Math.max(from, endOf(source, node)) };
  if (!isNode(node) || isScalar(node)) return { ...span, text: textIn(node), shape: "text" };
  if (isSeq(node) && node.items.every((item) => isScalar(item) && !textIn(item).includes("\n")))
    return { ...span, text: node.items.map(textIn).join("\n"), shape: "list" };
  return { ...span, text: source.slice(from, span.to).replace(/\s+/g, " "), shape: "more" };
}

function spotsOf(source: string, key: string, node: unknown, usual: string): Spot[] {
  if (!TRANSLATED.includes(key.toLowerCase().replace(/\+$/, "")) || !isMap(node)) return [spotOf(source, key, node)];
  const versions = node.has("one")
    ? [[usual, node] as const]
    : node.items.map((pair) => [keyOf(pair), pair.value] as const);
  return versions.map(([language, held]) => ({
    ...spotOf(source, language === usual ? key : `${key}.${language}`, isMap(held) ? held.get("one", true) : held),
    translates: [key, language],
  }));
}

/** `usual` is the language of plain strings. Undefined if the row has a mistake. */
export function readCard(source: string, usual: string): YamlCard | undefined {
  const top = parseYaml(source.replace(/\r(?!\n)/g, "\n"));
  const entry = isMap(top) ? top.items[0] : undefined;
  const card = isSeq(top) ? top.items[0] : entry?.value;
  if (!isMap(card) && (!isScalar(card) || textIn(card) !== "")) return undefined;
  const own = isMap(card) ? card.items.flatMap((pair) => spotsOf(source, keyOf(pair), pair.value, usual)) : [];
  return entry ? { spots: [spotOf(source, "id", entry.key), ...own], path: [keyOf(entry)] } : { spots: own, path: [0] };
}

export function rowOf(lead: string, source: string, card: YamlCard | undefined): SheetRow {
  if (card === undefined) return { lead, source, cells: new Map([["name", source.trim()]]), broken: true };
  return {
    lead,
    source,
    cells: new Map(card.spots.map(({ heading, text }) => [heading, text])),
    fixed: new Set(card.spots.filter(({ shape }) => shape === "more").map(({ heading }) => heading)),
  };
}

/** The row's source with one cell changed. `asList` says whether an empty cell becomes a list of its lines. */
export function withCell(source: string, usual: string, heading: string, text: string, asList: boolean): string {
  const { spots = [], path = [] } = readCard(source, usual) ?? {};
  const spot = spots.find((each) => each.heading === heading);
  if (spot !== undefined && spot === spots[0] && typeof path[0] === "string")
    return source.slice(0, spot.from) + inlineYaml(text.replace(LINE_END, " "), false) + source.slice(spot.to);
  const [, key = "", language = usual] = /^(.*?)(?:\.([a-z]{2,3}(?:-\w+)*))?$/s.exec(heading) ?? [];
  // A sheet may give `name.es` as a key of its own.
  const isOwnKey = spot !== undefined && spot.translates === undefined;
  if (!isOwnKey && TRANSLATED.includes(key.toLowerCase().replace(/\+$/, "")))
    return setTranslation(source, [...path, key], language, usual, text) ?? source;
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const isList = text !== "" && (spot?.text ? spot.shape === "list" : asList);
  return setInYaml(source, [...path, heading], isList ? lines : text) ?? source;
}
