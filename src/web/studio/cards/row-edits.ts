// The edits that take more than setting a cell.
import {
  type Cells,
  duplicateRow,
  type EditableSheet,
  insertRows,
  type SheetRow,
  setCells,
} from "../../../lang/edit/sheet.ts";
import { idFromName } from "../../../lang/read/ids.ts";
import { type Column, foldHeading } from "../../../lang/read/sheets/headings.ts";

/** The headings under which a sheet has its cards' ids and names. */
export interface Naming {
  readonly id: string;
  readonly name: string;
  /** The name in every language. */
  readonly names: readonly string[];
}

export function cardIdOf({ cells }: SheetRow, { id, name, names }: Naming): string {
  return cells.get(id) || idFromName([name, ...names].map((heading) => cells.get(heading)).find(Boolean) ?? "");
}

/** The first number from `least` with which `idWith` gives an id that is not taken. */
function freeNumber(taken: ReadonlySet<string>, least: number, idWith: (number: number) => string): number {
  let number = least;
  while (taken.has(idWith(number))) number++;
  return number;
}

/** A card with a name and no id, so that its id follows its name. */
export function withNewCard(
  sheet: EditableSheet,
  naming: Naming,
  name: string,
  taken: ReadonlySet<string>,
): EditableSheet {
  const nameWith = (number: number): string => (number === 1 ? name : `${name} ${number}`);
  const free = nameWith(freeNumber(taken, 1, (number) => idFromName(nameWith(number))));
  const isNamed = sheet.headings.includes(naming.name) || !sheet.headings.includes(naming.id);
  return insertRows(sheet, sheet.rows.length, [isNamed ? { [naming.name]: free } : { [naming.id]: idFromName(free) }]);
}

/** Each copy comes below its original, with a number after its id and its names. `taken` gains their ids. */
export function withCopies(
  sheet: EditableSheet,
  naming: Naming,
  indexes: readonly number[],
  taken: Set<string>,
): EditableSheet {
  return indexes.reduceRight((edited, index) => {
    const row = edited.rows[index];
    if (row === undefined || row.broken) return edited;
    const stem = cardIdOf(row, naming).replace(/_\d+$/, "");
    const number = freeNumber(taken, 2, (each) => `${stem}_${each}`);
    taken.add(`${stem}_${number}`);
    const renamed = [naming.id, ...naming.names].flatMap((heading) => {
      const text = row.cells.get(heading);
      return text
        ? [[heading, heading === naming.id ? `${stem}_${number}` : `${text.replace(/ \d+$/, "")} ${number}`]]
        : [];
    });
    return duplicateRow(edited, index, Object.fromEntries(renamed));
  }, sheet);
}

const cellsOf = (headings: readonly string[], texts: readonly string[]): Cells =>
  Object.fromEntries(
    headings
      .slice(0, texts.length)
      .map((heading, index) => [heading, texts[index] ?? ""])
      .filter(([heading]) => heading),
  );

/** Fills `rows` under `headings`. What goes past the last of them becomes new cards. */
export function withPasted(
  sheet: EditableSheet,
  rows: readonly number[],
  headings: readonly string[],
  pasted: readonly (readonly string[])[],
): EditableSheet {
  const all = pasted.map((texts) => cellsOf(headings, texts));
  const filled = setCells(sheet, new Map(rows.slice(0, all.length).map((row, index) => [row, all[index] ?? {}])));
  const added = all.slice(rows.length).filter((cells) => Object.values(cells).some((text) => text.trim() !== ""));
  return insertRows(filled, filled.rows.length, added);
}

/** The sheet's own heading for each pasted one, if the first pasted row is a header. */
export function pastedHeadings(
  own: readonly string[],
  [first = [], second]: readonly (readonly string[])[],
  meanings: (headings: readonly string[]) => Column[],
): string[] | undefined {
  const keyOf = ({ name, language }: Column): string => `${foldHeading(name)}.${language}`;
  const [given, known] = [meanings(first), meanings(own).map(keyOf)];
  if (second === undefined || !given.some(({ name }) => name === "name" || name === "id")) return undefined;
  return given.map((column, index) => own[known.indexOf(keyOf(column))] ?? first[index]?.trim() ?? "");
}
