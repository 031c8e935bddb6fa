import type { Snippet, Sources } from "../../declarations.ts";
import { errorAt, nearest, type Problem } from "../../problems.ts";
import { insideFolder, outsideFolder } from "../paths.ts";
import { own } from "../source-text.ts";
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
} from "../tree.ts";
import { readYaml } from "../yaml/yaml.ts";
import { readCsv } from "./csv.ts";
import { foldHeading, type HeadingRules } from "./headings.ts";
import { tabFile } from "./tabs.ts";
import { otherFormat, tabIn } from "./workbooks.ts";

export const DEFAULT_SHEET = "cards.csv";
/** A game that lists no sheets has the first of these that exists. */
export const USUAL_SHEETS: readonly string[] = [DEFAULT_SHEET, "cards.tsv", "cards.xlsx"];

export interface SheetName {
  readonly file: Snippet;
  readonly tab?: Snippet | undefined;
  readonly kind?: Snippet | undefined;
  readonly columns: ReadonlyMap<string, string>;
}

export interface Sheet {
  /** As `Sources` names it. Absent for the cards in game.yaml or a module. */
  readonly file?: string | undefined;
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
    if (file === undefined) return [];
    const sheet = { file, kind: snippetOf(child(item, "kind")), columns };
    const tabs = itemsOf(child(item, "tab")).map(snippetOf);
    return tabs.length === 0 ? [sheet] : tabs.map((tab) => ({ ...sheet, tab }));
  });
}

export function sheetFormat(path: string): "delimited" | "workbook" | "yaml" | undefined {
  if (/\.xls[xm]$/i.test(path)) return "workbook";
  if (/\.[ct]sv$/i.test(path)) return "delimited";
  return /\.ya?ml$/i.test(path) ? "yaml" : undefined;
}

export function notASheet(path: string): string {
  return `a sheet is a .csv, .tsv, .xlsx or .yaml file, and "${path}" is not`;
}

/** Undefined if any sheet cannot be read: every rule that names one of its cards would be reported too. */
export function readSheets(
  game: Tree,
  sources: Sources,
  languages: readonly [string, ...string[]],
  problems: Problem[],
): Sheet[] | undefined {
  const usual = USUAL_SHEETS.find((path) => Object.hasOwn(sources.files, path));
  const fallback: SheetName[] = usual === undefined ? [] : [{ file: snippetAt(game.at, usual), columns: new Map() }];
  const seen = new Set<string>();
  const readRows = ({ file, tab }: SheetName, headings: HeadingRules): Mapping[] | undefined => {
    const refuse = (message: string): undefined => void problems.push(errorAt(file.lines[0], message));
    const path = insideFolder(file.text);
    if (path === undefined) return refuse(outsideFolder(file.text));
    const format = sheetFormat(path);
    if (format === undefined) return refuse(otherFormat(path) ?? notASheet(path));
    if (tab && format !== "workbook") return refuse(`"${path}" is not a workbook, so it has no tab "${tab.text}"`);
    const text = own(sources.files, path);
    if (text === undefined) {
      const guess = nearest(path, Object.keys(sources.files));
      return refuse(`the file "${path}" is not in the game's folder${guess ? `; did you mean "${guess}"?` : ""}`);
    }
    const found = format === "workbook" ? tabIn(text, tab?.text) : undefined;
    if (typeof found === "object")
      return void problems.push(errorAt((tab ?? file).lines[0], `cannot read "${path}": ${found.error}`));
    const name = found === undefined ? path : tabFile(path, found);
    if (seen.has(name)) return refuse(`"${name}" is listed twice`);
    seen.add(name);
    if (format !== "yaml") return readCsv(name, own(sources.files, name) ?? "", headings, problems);
    const tree = readYaml(path, text, problems);
    return tree && rowsOf(child(tree, "cards") ?? tree, problems);
  };
  const sheets = (listedSheets(game) ?? fallback).map((name) => {
    const headings = { columns: name.columns, languages };
    const rows = readRows(name, headings);
    return rows && { file: insideFolder(name.file.text), rows, kind: name.kind, headings, language: languages[0] };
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
