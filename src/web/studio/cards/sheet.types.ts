import type { EditableSheet, SheetRow } from "../../../lang/edit/sheet.ts";
import type { Place, Problem } from "../../../lang/problems.ts";
import type { GridColumn } from "./columns.ts";
import type { Naming } from "./row-edits.ts";
import type { Selection, Spot } from "./selection.ts";

export interface CellProblem extends Problem {
  readonly heading: string | undefined;
}

export interface Draft {
  /** One for each time that a cell is opened. */
  readonly serial: number;
  readonly original: string;
  readonly text: string;
  readonly selectAll: boolean;
}

export interface SheetControl {
  readonly file: string;
  readonly sheet: EditableSheet;
  readonly columns: readonly GridColumn[];
  readonly naming: Naming;
  /** The indexes of the rows that the search leaves. */
  readonly shown: readonly number[];
  readonly query: string;
  readonly selection: Selection;
  /** The row and the column that the keyboard is in. */
  readonly index: number;
  readonly row: SheetRow | undefined;
  readonly column: GridColumn | undefined;
  /** By the row's index. */
  readonly problems: ReadonlyMap<number, readonly CellProblem[]>;
  /** Present while a cell is open. What is typed goes into the file at once, so that none of it can be lost. */
  readonly draft: Draft | undefined;
  search(query: string): void;
  select(at: Spot, extend?: boolean): void;
  /** Returns whether the place is in one of its rows. */
  reveal(place: Place): boolean;
  openCell(typed?: string): void;
  type(text: string): void;
  closeCell(keep: boolean): void;
  /** In the row that the keyboard is in, by what the column means. */
  set(name: string, text: string, group?: string): void;
  clear(): void;
  copy(): string;
  paste(text: string): void;
  add(): void;
  duplicate(): void;
  remove(): void;
  addColumn(heading: string): void;
}
