// Searches for the values at which a figure meets a target. Every trial plays the same seeds, so neighbours compare well.
import type { Figures } from "../compare/study.ts";
import type { Estimate } from "../studies/estimates.ts";
import type { Knob } from "./knobs.ts";

export interface Target {
  readonly figure: keyof Figures;
  readonly value: number;
}

export interface Trial {
  /** By knob. */
  readonly values: readonly number[];
  readonly estimate: Estimate;
}

/** Undefined once the search has been told to stop. */
export type Measure = (values: readonly number[]) => Promise<Estimate | undefined>;

export interface Search {
  /** The nearest to the target. */
  readonly best: Trial | undefined;
  readonly trials: readonly Trial[];
  /** Whether the target lies between two of the trials. */
  readonly bracketed: boolean;
}

/** Enough to halve any span down to its last decimal. */
const MOST_HALVINGS = 40;

const onGrid = ({ low, high, decimals }: Knob, value: number): number =>
  Number(Math.max(low, Math.min(high, value)).toFixed(decimals));

export function mostTrials(knobs: readonly Knob[]): number {
  const steps = knobs.reduce((sum, { low, high, decimals }) => sum + (high - low) * 10 ** decimals, 1);
  return 2 + 2 * knobs.length + Math.ceil(Math.log2(steps));
}

/**
 * Each knob is first tried at both its ends, to see which way it works. Then all are turned together, from where they
 * stand towards the ends that help, each by the same share of its way. So the answer changes the game as little as it can.
 */
export async function search(knobs: readonly Knob[], target: number, measure: Measure): Promise<Search> {
  const trials = new Map<string, Trial>();
  let stopped = false;
  async function missAt(values: readonly number[]): Promise<number> {
    const estimate = trials.get(values.join())?.estimate ?? (stopped ? undefined : await measure(values));
    if (estimate) trials.set(values.join(), { values, estimate });
    else stopped = true;
    return (estimate?.value ?? target) - target;
  }

  const start = knobs.map((knob) => onGrid(knob, knob.value));
  const side = Math.sign(await missAt(start));
  const ends: number[] = [];
  for (const [index, { low, high }] of knobs.entries()) {
    const [below, above] = [await missAt(start.with(index, low)), await missAt(start.with(index, high))];
    ends.push(below === above ? (start[index] ?? low) : side * below < side * above ? low : high);
  }
  const along = (share: number): number[] =>
    knobs.map((knob, index) => onGrid(knob, (start[index] ?? 0) + share * ((ends[index] ?? 0) - (start[index] ?? 0))));
  const bracketed = side * (await missAt(ends)) <= 0;
  for (
    let [near, far, halvings] = [0, 1, 0];
    bracketed && side !== 0 && !stopped && halvings < MOST_HALVINGS;
    halvings++
  ) {
    const middle = (near + far) / 2;
    if (side * (await missAt(along(middle))) > 0) near = middle;
    else far = middle;
  }
  const distance = ({ estimate }: Trial): number => Math.abs(estimate.value - target);
  const tried = [...trials.values()];
  return { best: tried.toSorted((a, b) => distance(a) - distance(b))[0], trials: tried, bracketed };
}
