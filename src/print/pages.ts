// Lays cards out on paper, with cut marks and backs.
import { cutOut, type Drawing, type Group, path, polyline, type Rect, rect, type Shape, type Size } from "./shapes.ts";

export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } } as const;
export type Paper = keyof typeof PAPERS;

export interface Imposition {
  readonly paper: Paper;
  /** In mm. */
  readonly bleed: number;
  /** The edge of the paper that the printer turns it over by. Without one there are no backs. */
  readonly backs: "long" | "short" | undefined;
}

export interface Page extends Drawing {
  readonly side: "front" | "back";
  /** All that its cards could cover. */
  readonly block: Rect;
}

interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Whether the cards lie on their sides, where more fit that way. */
  readonly isTurned: boolean;
  readonly cell: Size;
  readonly block: Rect;
}

/** Few printers reach closer to the edge of the paper. */
const MARGIN = 5;
/** The two sides of a sheet are seldom in register, so the backs reach this far past the outer cuts. */
const DRIFT = 1.5;
const MARK = { gap: 0.8, length: 3.5, cross: 1 };

/** It is centred, so that a back is behind its front however the paper is turned over. */
function gridOf(card: Size, { paper, bleed }: Imposition): Grid {
  const sheet = PAPERS[paper];
  const grid = (isTurned: boolean): Grid => {
    const [across, down] = isTurned ? [card.height, card.width] : [card.width, card.height];
    const cell = { width: across + 2 * bleed, height: down + 2 * bleed };
    const columns = Math.floor((sheet.width - 2 * MARGIN) / cell.width + 1e-9);
    const rows = Math.floor((sheet.height - 2 * MARGIN) / cell.height + 1e-9);
    const [width, height] = [columns * cell.width, rows * cell.height];
    return {
      columns,
      rows,
      isTurned,
      cell,
      block: rect((sheet.width - width) / 2, (sheet.height - height) / 2, width, height),
    };
  };
  const [upright, turned] = [grid(false), grid(true)];
  return turned.columns * turned.rows > upright.columns * upright.rows ? turned : upright;
}

export function fitsPaper(card: Size, imposition: Imposition): boolean {
  const { columns, rows } = gridOf(card, imposition);
  return columns * rows > 0;
}

/** About its centre, clockwise. */
function turned({ width, height, shapes }: Drawing, x: number, y: number, quarters: number): Group {
  const [cos = 1, sin = 0] =
    [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ][(quarters + 4) % 4] ?? [];
  const [left, top] = [x - (cos * width - sin * height) / 2, y - (sin * width + cos * height) / 2];
  return { type: "group", matrix: [cos, sin, -sin, cos, left, top], shapes };
}

function centerAt({ columns, cell, block }: Grid, index: number): [number, number] {
  return [
    block.x + ((index % columns) + 0.5) * cell.width,
    block.y + (Math.floor(index / columns) + 0.5) * cell.height,
  ];
}

/** Lines in the margins, and a small cross at each corner for when the margins have been cut off. */
function cutMarks(grid: Grid, count: number, bleed: number): Shape[] {
  const { block, cell } = grid;
  const corners = Array.from({ length: count }, (_, index) => centerAt(grid, index)).flatMap(([x, y]) =>
    [-1, 1].flatMap((across) =>
      [-1, 1].map((down) => [x + across * (cell.width / 2 - bleed), y + down * (cell.height / 2 - bleed)] as const),
    ),
  );
  const bottom = block.y + Math.ceil(count / grid.columns) * cell.height;
  const outward = (start: number, end: number): [number, number][] => [
    [start - MARK.gap, start - MARK.gap - MARK.length],
    [end + MARK.gap, end + MARK.gap + MARK.length],
  ];
  const lines = corners.flatMap(([x, y]) => [
    ...outward(block.y, bottom).map(([from, to]) =>
      polyline([
        [x, from],
        [x, to],
      ]),
    ),
    ...outward(block.x, block.x + block.width).map(([from, to]) =>
      polyline([
        [from, y],
        [to, y],
      ]),
    ),
  ]);
  const crosses = corners.map(
    ([x, y]) =>
      polyline([
        [x - MARK.cross, y],
        [x + MARK.cross, y],
      ]) +
      polyline([
        [x, y - MARK.cross],
        [x, y + MARK.cross],
      ]),
  );
  return [
    path([...new Set(lines)].join(""), { stroke: "#000000", strokeWidth: 0.15 }),
    path([...new Set(crosses)].join(""), { stroke: "#999999", strokeWidth: 0.15 }),
  ];
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Cards of one size go together. */
export function bySize(cards: readonly Drawing[]): { readonly size: Size; readonly cards: Drawing[] }[] {
  const groups = new Map<string, { size: Size; cards: Drawing[] }>();
  for (const card of cards) {
    const key = `${card.width} ${card.height}`;
    const group = groups.get(key) ?? { size: { width: card.width, height: card.height }, cards: [] };
    groups.set(key, group);
    group.cards.push(card);
  }
  return [...groups.values()];
}

/** Every card must fit the paper. */
export function impose(all: readonly Drawing[], backOf: (size: Size) => Drawing, imposition: Imposition): Page[] {
  const { paper, bleed, backs } = imposition;
  const sheet = PAPERS[paper];
  return bySize(all).flatMap(({ size, cards }) => {
    const grid = gridOf(size, imposition);
    const { block } = grid;
    const quarters = grid.isTurned ? 1 : 0;
    const backsOf = (count: number, reach: number): Group[] => {
      const back = cutOut(backOf(size), reach);
      return Array.from({ length: count }, (_, index) => centerAt(grid, index)).map(([x, y]) =>
        backs === "long"
          ? turned(back, sheet.width - x, y, -quarters)
          : turned(back, x, sheet.height - y, 2 - quarters),
      );
    };
    return chunks(cards, grid.columns * grid.rows).flatMap((some): Page[] => {
      const fronts = some.map((card, index) => turned(cutOut(card, bleed), ...centerAt(grid, index), quarters));
      const front: Page = {
        ...sheet,
        side: "front",
        block,
        shapes: [...fronts, ...cutMarks(grid, some.length, bleed)],
      };
      if (backs === undefined) return [front];
      const beneath: Shape[] = bleed < DRIFT ? [{ type: "group", shapes: backsOf(some.length, DRIFT) }] : [];
      return [front, { ...sheet, side: "back", block, shapes: [...beneath, ...backsOf(some.length, bleed)] }];
    });
  });
}
