import type { Snippet, Sources } from "../declarations.ts";
import { errorAt, nearest, type Problem } from "../problems.ts";
import { readCsv } from "./csv.ts";
import { foldHeading, type HeadingRules } from "./headings.ts";
import { insideFolder, outsideFolder } from "./paths.ts";
import { own } from "./source-text.ts";
import {
  child,
  isEmpty,
  itemsOf,
  type Mapping,
  pairsOf,
  scalarOf,
  snippetAt,
  snippetOf,
  stringOf,
  type Tree,
} from "./tree.ts";
import { readYaml } from "./yaml.ts";

export const DEFAULT_SHEET = "cards.csv";

export interface SheetName {
  readonly file: Snippet;
  readonly kind?: Snippet | undefined;
  readonly columns: ReadonlyMap<string, string>;
}

export interface Sheet {
  readonly rows: readonly Mapping[];
  readonly kind?: Snippet | undefined;
  readonly headings: HeadingRules;
  /** The language of its plain strings. */
  readonly language: string;
}

/** The sheets that game.yaml lists, or undefined if it has no such list. */
export function listedSheets(game: Tree): SheetName[] | undefined {
  const list = child(game, "sheets");
  if (list === undefined) return undefined;
  return itemsOf(list).flatMap((item) => {
    const file = snippetOf(child(item, "file") ?? item);
    const columns = new Map(
      pairsOf(child(item, "columns")).map(({ key, value }) => [foldHeading(key.text), stringOf(value) ?? ""]),
    );
    return file === undefined ? [] : [{ file, kind: snippetOf(child(item, "kind")), columns }];
  });
}

export function sheetFormat(path: string): "delimited" | "yaml" | undefined {
  if (/\.[ct]sv$/i.test(path)) return "delimited";
  return /\.ya?ml$/i.test(path) ? "yaml" : undefined;
}

/** Undefined if any sheet cannot be read: every rule that names one of its cards would be reported too. */
export function readSheets(
  game: Tree,
  sources: Sources,
  languages: readonly [string, ...string[]],
  problems: Problem[],
): Sheet[] | undefined {
  const fallback: SheetName[] = Object.hasOwn(sources.files, DEFAULT_SHEET)
    ? [{ file: snippetAt(game.at, DEFAULT_SHEET), columns: new Map() }]
    : [];
  const seen = new Set<string>();
  const readRows = ({ file }: SheetName, headings: HeadingRules): Mapping[] | undefined => {
    const refuse = (message: string): undefined => void problems.push(errorAt(file.lines[0], message));
    const path = insideFolder(file.text);
    if (path === undefined) return refuse(outsideFolder(file.text));
    if (seen.has(path)) return refuse(`"${path}" is listed twice`);
    seen.add(path);
    if (/\.(xlsx?|ods|numbers)$/i.test(path))
      return refuse(`workbooks cannot be read yet; save "${path}" as CSV and name that file`);
    if (sheetFormat(path) === undefined) return refuse(`a sheet is a .csv, .tsv or .yaml file, and "${path}" is not`);
    const text = own(sources.files, path);
    if (text === undefined) {
      const guess = nearest(path, Object.keys(sources.files));
      return refuse(`the file "${path}" is not in the game's folder${guess ? `; did you mean "${guess}"?` : ""}`);
    }
    if (sheetFormat(path) === "delimited") return readCsv(path, text, headings, problems);
    const tree = readYaml(path, text, problems);
    return tree && rowsOf(child(tree, "cards") ?? tree, problems);
  };
  const sheets = (listedSheets(game) ?? fallback).map((name) => {
    const headings = { columns: name.columns, languages };
    const rows = readRows(name, headings);
    return rows && { rows, kind: name.kind, headings, language: languages[0] };
  });
  return sheets.every((sheet) => sheet !== undefined) ? sheets : undefined;
}

/** The cards of a YAML sheet: a list of them, or a map by id. */
export function rowsOf(tree: Tree, problems: Problem[]): Mapping[] {
  const refuse = (item: Tree): Mapping[] => {
    problems.push(errorAt(item.at, 'expected a card here, with its columns as keys, such as "- name: ..."'));
    return [];
  };
  if (tree.type !== "map") return itemsOf(tree).flatMap((item) => (item.type === "map" ? [item] : refuse(item)));
  return tree.pairs.flatMap(({ key, value }): Mapping[] => {
    if (value.type !== "map" && !isEmpty(value)) return refuse(value);
    const [at] = key.lines;
    return [{ type: "map", at, pairs: [{ key: snippetAt(at, "id"), value: scalarOf(key) }, ...pairsOf(value)] }];
  });
}
