import type { Entry } from "./catalog.ts";

/** A column of the cost curve, which is also a choice of the cost filter. */
export interface Band {
  readonly label: string;
  readonly from: number;
  /** The first cost that is past it. */
  readonly below: number;
}

const MOST_BANDS = 8;

/** One for each cost from the pool's lowest, with the dearest cards together in the last. */
export function bandsOf(entries: readonly Pick<Entry, "cost">[]): Band[] {
  const costs = entries.flatMap(({ cost }) => (cost === undefined ? [] : [Math.floor(cost)]));
  if (costs.length === 0) return [];
  const lowest = Math.min(...costs);
  const span = Math.max(...costs) - lowest + 1;
  return Array.from({ length: Math.min(span, MOST_BANDS) }, (_, index) => {
    const from = lowest + index;
    const open = span > MOST_BANDS && index === MOST_BANDS - 1;
    return { label: open ? `${from}+` : `${from}`, from, below: open ? Number.POSITIVE_INFINITY : from + 1 };
  });
}

export function isInBand({ from, below }: Band, cost: number | undefined): boolean {
  return cost !== undefined && cost >= from && cost < below;
}
