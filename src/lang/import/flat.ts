// Cards as plain cells, whatever file they are in: the form in which they are compared, imported and exported.
import type { Sources } from "../declarations.ts";
import { errorAt, type Place, type Problem } from "../problems.ts";
import { languagesOf } from "../read/about.ts";
import { idFromName } from "../read/ids.ts";
import { refusesFormat } from "../read/modules.ts";
import { type Column, foldHeading, type HeadingRules, readHeadings, TRANSLATED } from "../read/sheets/headings.ts";
import { readSheets, rowsOf, type Sheet } from "../read/sheets/sheets.ts";
import { GAME_FILE, own } from "../read/source-text.ts";
import { child, isEmpty, itemsOf, type Mapping, pairsOf, stringOf, type Tree } from "../read/tree.ts";
import { readYaml } from "../read/yaml/yaml.ts";

export interface FlatCell {
  /** Its standard heading, such as `name.es`, or else the sheet's own. */
  readonly column: string;
  /** Undefined for what no cell can hold, such as cards inside a card. */
  readonly text: string | undefined;
  readonly at: Place;
}

export interface FlatCard {
  readonly id: string;
  readonly name: string;
  readonly at: Place;
  /** By folded column. An empty cell has empty text. */
  readonly cells: ReadonlyMap<string, FlatCell>;
  /** That of its sheet, where it has no cell for one. */
  readonly usualKind?: string | undefined;
}

export function columnName({ name, language }: Column, first: string | undefined): string {
  return language === undefined || language === first ? name : `${name}.${language}`;
}

function textOf(tree: Tree, column: string): string | undefined {
  if (isEmpty(tree)) return "";
  if (tree.type === "map") return stringOf(child(tree, "one"));
  const items = itemsOf(tree).map(stringOf);
  const fits = tree.type === "scalar" || items.every((item) => item !== undefined && !item.includes("\n"));
  return fits ? items.join(column === "tags" ? " " : "\n") : undefined;
}

export function flatten(row: Mapping, rules: HeadingRules, usualKind?: string, problems: Problem[] = []): FlatCard {
  const [first] = rules.languages;
  const columns = readHeadings(
    row.pairs.map(({ key }) => key.text),
    rules,
  );
  const cells = new Map<string, FlatCell>();
  const put = (column: string, tree: Tree): void => {
    if (cells.get(foldHeading(column))?.text && !isEmpty(tree))
      problems.push(errorAt(tree.at, `this card has two cells for "${column}"; rename or remove one of the columns`));
    if (column !== "" && !cells.get(foldHeading(column))?.text)
      cells.set(foldHeading(column), { column, text: textOf(tree, column), at: tree.at });
  };
  for (const [index, { key, value }] of row.pairs.entries()) {
    const column = columns[index] ?? { name: key.text };
    const byLanguage = TRANSLATED.includes(column.name) && value.type === "map" && !child(value, "one");
    if (!byLanguage) put(columnName(column, first), value);
    else for (const pair of pairsOf(value)) put(columnName({ ...column, language: pair.key.text }, first), pair.value);
  }
  const name = cells.get("name")?.text ?? "";
  const id = cells.get("id")?.text || idFromName(name);
  return { id, name: name || id, at: row.at, cells, usualKind };
}

export interface OwnCards {
  readonly game: Tree;
  readonly languages: readonly [string, ...string[]];
  readonly sheets: readonly Sheet[];
  readonly cards: readonly FlatCard[];
}

/** The rows of a game's sheets and of its game.yaml, even if its rules have mistakes. Undefined if they cannot be read. */
export function ownCards(sources: Sources, problems: Problem[]): OwnCards | undefined {
  const game = readYaml(GAME_FILE, own(sources.files, GAME_FILE) ?? "", problems);
  if (game === undefined || refusesFormat(game, problems)) return undefined;
  const languages = languagesOf(game);
  const sheets = readSheets(game, sources, languages, problems);
  if (sheets === undefined) return undefined;
  const inline = child(game, "cards");
  const cards = [
    ...sheets.flatMap(({ rows, headings, kind }) => rows.map((row) => flatten(row, headings, kind?.text))),
    ...(inline ? rowsOf(inline, problems) : []).map((row) => flatten(row, { columns: new Map(), languages })),
  ];
  return { game, languages, sheets, cards };
}
