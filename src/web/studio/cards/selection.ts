/** `row` counts the rows that are shown, which during a search are not all of the sheet's. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** A block of cells. The keyboard is at `at`. */
export interface Selection {
  readonly at: Spot;
  readonly anchor: Spot;
}

export const only = (at: Spot): Selection => ({ at, anchor: at });

export function within({ row, column }: Spot, size: Spot): Spot {
  return { row: Math.max(0, Math.min(row, size.row - 1)), column: Math.max(0, Math.min(column, size.column - 1)) };
}

export function span({ at, anchor }: Selection, axis: keyof Spot): [first: number, last: number] {
  return [Math.min(at[axis], anchor[axis]), Math.max(at[axis], anchor[axis])];
}

export function selected<Item>(items: readonly Item[], selection: Selection, axis: keyof Spot): Item[] {
  const [first, last] = span(selection, axis);
  return items.slice(first, last + 1);
}

const FAR = Number.POSITIVE_INFINITY;

/** Where a key leads, as in a spreadsheet. Undefined for a key that is not a move. */
export function moved({ row, column }: Spot, key: string, toEdge: boolean, pageRows: number): Spot | undefined {
  const step = toEdge ? FAR : 1;
  return new Map([
    ["ArrowUp", { row: row - step, column }],
    ["ArrowDown", { row: row + step, column }],
    ["ArrowLeft", { row, column: column - step }],
    ["ArrowRight", { row, column: column + step }],
    ["PageUp", { row: row - pageRows, column }],
    ["PageDown", { row: row + pageRows, column }],
    ["Home", { row: toEdge ? 0 : row, column: 0 }],
    ["End", { row: toEdge ? FAR : row, column: FAR }],
  ]).get(key);
}
