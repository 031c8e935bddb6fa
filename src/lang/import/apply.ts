// Turns a merge into the new text of a game's files. Only the cells that change are rewritten.
import { isMap, isSeq, parseDocument } from "yaml";
import { openSheet } from "../edit/open-sheet.ts";
import { type Cells, canSet, insertRows, lineEndOf, removeRows, rowLines, setCells, sheetText } from "../edit/sheet.ts";
import { inlineYaml, parseYaml, setInYaml, type YamlPath, type YamlValue } from "../edit/yaml-text.ts";
import { type Place, refusalAt, startOf } from "../problems.ts";
import { foldHeading, readHeadings } from "../read/sheets/headings.ts";
import { GAME_FILE } from "../read/source-text.ts";
import { csvCell } from "./export.ts";
import { columnName, type OwnCards } from "./flat.ts";
import type { CellChange } from "./import.types.ts";
import type { SheetEdit } from "./merge.ts";

/** A value to set in game.yaml. */
export type Setting = readonly [path: YamlPath, value: YamlValue];

/** `columns` are those of the source, in its order. */
function newSheet({ added }: SheetEdit, columns: readonly string[]): string {
  const used = new Set(added.flat().map(({ column }) => column));
  // An empty column for rules shows where they will go.
  const all = [...new Set([...(used.has("id") ? ["id"] : []), ...columns, ...used, "effect"])];
  const rows = added.map((cells) => all.map((column) => cells.find((cell) => cell.column === column)?.to ?? ""));
  return [all, ...rows].map((row) => `${row.map((text) => csvCell(text)).join(",")}\n`).join("");
}

/** Throws `GameError` if a cell cannot be set. */
export function applyEdit(
  path: string,
  text: string | undefined,
  edit: SheetEdit,
  own: OwnCards,
  columns: readonly string[],
): string {
  if (text === undefined) return newSheet(edit, columns);
  const { languages, sheets, cards } = own;
  const rules = sheets.find(({ file }) => file === path)?.headings ?? { columns: new Map(), languages };
  const sheet = openSheet(path, text, rules);
  if (sheet === undefined) throw refusalAt(startOf(path), "this file has no table of cards to change");
  const read = readHeadings(sheet.headings, rules);
  const headings = new Map(
    read.map((column, index) => [foldHeading(columnName(column, languages[0])), sheet.headings[index]]),
  );
  const cellsOf = (cells: readonly CellChange[]): Cells =>
    Object.fromEntries(cells.map(({ column, to }) => [headings.get(foldHeading(column)) ?? column, to]));
  const lines = rowLines(sheet);
  const starts = new Map(lines.map((line, index) => [line, index]));
  const rowAt = ({ line }: Place): number => starts.get(line) ?? lines.findLastIndex((start) => start <= line);

  const changes = edit.changed.map(({ card, cells }): [number, Cells] => {
    const [index, changed] = [rowAt(card.at), cellsOf(cells)];
    const row = sheet.rows[index];
    const stuck = Object.keys(changed).find((heading) => row === undefined || !canSet(sheet, row, heading));
    if (stuck !== undefined)
      throw refusalAt(card.at, `an import cannot change the ${stuck} of "${card.name}"; change it here`);
    return [index, changed];
  });
  // New cards go above a row of totals.
  const last = cards.findLast(({ at }) => at.file === path);
  const end = last === undefined ? sheet.rows.length : rowAt(last.at) + 1;
  const grown = insertRows(setCells(sheet, new Map(changes)), end, edit.added.map(cellsOf));
  return sheetText(removeRows(grown, new Set(edit.removed.map(({ at }) => rowAt(at)))));
}

/** A new section gets a line for each entry, since it will grow. */
function withSection(text: string, [section, key]: YamlPath): string {
  const root = parseYaml(text);
  if (key === undefined || !isMap(root) || root.has(section)) return text;
  const lines = ["", "", `${section}:`, `  ${inlineYaml(`${key}`, false)}:`, ""];
  const grown = text.trimEnd() + lines.join(lineEndOf(text));
  return parseYaml(grown) === undefined ? text : grown;
}

export function applySettings(text: string, settings: readonly Setting[]): string {
  return settings.reduce((edited, [path, value]) => {
    const set = setInYaml(withSection(edited, path), path, value);
    if (set === undefined)
      throw refusalAt(startOf(GAME_FILE), `an import cannot set "${path.join(".")}"; write "${path[0]}" as a map`);
    return set;
  }, text);
}

/** Adds files to `sheets`. `usual` are those that the game has read so far without listing them. */
export function listSheets(text: string, usual: readonly string[], fresh: readonly string[]): string {
  const document = parseDocument(text, { schema: "failsafe" });
  const list = document.get("sheets", true);
  const items = isSeq(list) ? list.toJSON() : list ? [document.get("sheets")] : usual;
  if (items.every((item: unknown) => typeof item === "string"))
    return applySettings(text, [[["sheets"], [...items, ...fresh]]]);
  for (const path of fresh) document.addIn(["sheets"], path);
  return document.toString({ lineWidth: 0 });
}
