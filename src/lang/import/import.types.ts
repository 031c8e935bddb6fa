import type { Problem } from "../problems.ts";

/** How to read a source. What is left out is proposed. */
export interface Choices {
  readonly tabs?: readonly string[] | undefined;
  /** By heading: the column that it means, or "" to leave it out. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  /** Also remove the cards that the source lacks, and clear the cells that are empty in it. */
  readonly replace?: boolean | undefined;
  /** Where the source came from, for the game to remember. */
  readonly link?: string | undefined;
}

export interface Match {
  readonly heading: string;
  readonly sample: string;
  /** Empty if it is left out. */
  readonly column: string;
  /** What the game makes of the column. */
  readonly as: "column" | "stat" | "note" | "nothing";
}

export interface TabChoice {
  readonly name: string;
  readonly rows: number;
  readonly skipped?: "empty" | "hidden" | "noCards" | "notPicked" | undefined;
}

export interface CellChange {
  readonly column: string;
  readonly from: string;
  readonly to: string;
}

export interface CardChange {
  readonly id: string;
  readonly name: string;
  readonly cells: readonly CellChange[];
}

/** What an import would do. It is plain data, and nothing has been written. */
export interface Plan {
  readonly tabs: readonly TabChoice[];
  readonly columns: readonly Match[];
  /** The columns that the game knows, for a heading to be matched to. */
  readonly known: readonly string[];
  readonly added: readonly CardChange[];
  readonly changed: readonly CardChange[];
  readonly removed: readonly CardChange[];
  /** What only `replace` would take away: whole cards, which have no cells here, and single cells. */
  readonly kept: readonly CardChange[];
  readonly unchanged: number;
  /** By path: the new text of each file that changes. Absent if the source or the game's sheets cannot be read. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  /** Those of the source, then those that the game would have and has not now. */
  readonly problems: readonly Problem[];
  /** How many of the game's cards would have text and no rules. */
  readonly unautomated: number;
}
