import { numberFormat } from "../lang/numbers.ts";

/** With thousands separators, and at most that many decimals. */
export function formatNumber(value: number, decimals = 0): string {
  return numberFormat("en-US", { maximumFractionDigits: decimals })(value);
}

/** For example, "1 run" and "2,000 runs". */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
