import type { XmlElement } from "@rgrove/parse-xml";
import { figureOf } from "../limits.ts";
import { NO_STORED_VALUE } from "../read/sheets/spreadsheet-damage.ts";
import type { TabCell } from "../read/sheets/tabs.ts";
import { numberText } from "./numbers.ts";
import { childOf, childrenOf, listIn, richText, unescaped } from "./xml.ts";

/** Its message is ready for a user. */
export class Refusal extends Error {}

/** What the tabs of one workbook share. */
export interface Shared {
  readonly strings: readonly string[];
  readonly formats: readonly string[];
  readonly from1904: boolean;
  /** What its tabs may still hold. A few cells far apart, or one long string in many, would otherwise fill the memory. */
  readonly room: { cells: number; characters: number };
}

/** "C5" is row 4 and column 2. */
function positionOf(reference = ""): { row: number; column: number } | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?([1-9]\d{0,6})$/i.exec(reference) ?? [];
  if (letters === undefined) return undefined;
  const column = [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function textOf(cell: XmlElement, { strings, formats, from1904 }: Shared): string {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return richText(childOf(cell, "is"));
  const stored = childOf(cell, "v")?.text;
  if (stored === undefined || (stored === "" && type !== "str")) return childOf(cell, "f") ? NO_STORED_VALUE : "";
  if (type === "b") return /^(1|true)$/i.test(stored) ? "TRUE" : "FALSE";
  if (type === "d") return stored.slice(0, 10);
  if (type === "s") {
    const string = strings[Number(stored)];
    if (string === undefined) throw new Error("some of its text is missing");
    return string;
  }
  const isNumber = type === "n" && Number.isFinite(Number(stored));
  return isNumber ? numberText(Number(stored), formats[Number(style)] ?? "", from1904) : unescaped(stored);
}

/** The cells of one tab, with gaps for the empty ones. Throws if there are too many. */
export function readWorksheet(sheet: XmlElement | undefined, shared: Shared): (TabCell | undefined)[][] {
  const rows: (TabCell | undefined)[][] = [];
  const { room } = shared;
  const put = (row: number, column: number, cell: TabCell): void => {
    room.cells -= Math.max(0, row - rows.length) + Math.max(1, column + 1 - (rows[row]?.length ?? 0));
    room.characters -= cell.text.length;
    if (room.cells < 0)
      throw new Refusal(`its tabs spread over more than ${figureOf("cells")} cells; clear those far from the cards`);
    if (room.characters < 0) throw new Refusal(`its cells hold more than ${figureOf("characters")} characters`);
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] ?? [];
    cells[column] = cell;
  };
  // A row or a cell that gives no position follows the one before it.
  let row = -1;
  for (const line of listIn(sheet, "sheetData", "row")) {
    row = positionOf(`A${line.attributes.r}`)?.row ?? row + 1;
    let column = -1;
    for (const cell of childrenOf(line, "c")) {
      column = positionOf(cell.attributes.r)?.column ?? column + 1;
      const text = textOf(cell, shared);
      if (text.trim() !== "") put(row, column, { text });
    }
  }
  const [height, width] = [rows.length, rows.reduce((most, { length }) => Math.max(most, length), 0)];
  for (const { attributes } of listIn(sheet, "mergeCells", "mergeCell")) {
    const [from, to] = (attributes.ref ?? "").split(":").map((corner) => positionOf(corner));
    const text = from && rows[from.row]?.[from.column]?.text;
    if (!from || !to || !text) continue;
    for (let down = from.row; down <= Math.min(to.row, height - 1); down++) {
      if (down > from.row) put(down, from.column, { text, merged: "above" });
      for (let across = from.column + 1; across <= Math.min(to.column, width - 1); across++)
        put(down, across, { text: "", merged: "left" });
    }
  }
  return rows;
}
