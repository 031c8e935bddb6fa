// Figures in words.
import { formatNumber } from "../format.ts";
import type { Estimate } from "../studies/estimates.ts";
import type { BalanceReport, Effect } from "./report.types.ts";

export type Figures = Omit<BalanceReport, "findings">;

const MOST_LISTED = 8;

/** More decimals near 0 and 100, where they are what there is to see. */
export const percent = (rate: number): string => `${formatNumber(rate * 100, rate < 0.01 || rate > 0.99 ? 2 : 1)}%`;

export function signed(value: number): string {
  const digits = formatNumber(Math.abs(value), Math.abs(value) < 1 ? 2 : 1);
  return digits === "0" ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

export const points = (difference: number, withUnit: boolean = true): string =>
  `${signed(difference * 100)}${withUnit ? " points" : ""}`;

export function within(
  { value, interval: [low, high] }: Omit<Estimate, "runs">,
  show: (value: number, withUnit: boolean) => string,
): string {
  return `${show(value, true)}, 95% interval ${show(low, false)} to ${show(high, false)}`;
}

/** The figure that an effect's verdict goes by. */
export function deciding({ impact, interval, finer }: Effect, { saturated }: Figures): Omit<Estimate, "runs"> {
  return saturated && finer ? finer : { value: impact, interval };
}

/** By whichever outcome decides. */
export function describeEffect({ impact, interval, finer }: Effect, { saturated, finer: name }: Figures): string {
  if (!saturated || !finer) return within({ value: impact, interval }, points);
  return within(finer, (value, withUnit) => `${signed(value)}${withUnit ? ` ${name}` : ""}`);
}

export function listOf(items: readonly string[]): string {
  const shown =
    items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}
