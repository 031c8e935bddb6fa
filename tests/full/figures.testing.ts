import { expect } from "vitest";

/** To agree is to be within four standard errors, plus the reference's last printed digit. */
export function expectAgreement(
  mean: number,
  variance: number,
  runs: number,
  reference: number,
  lastDigit: number,
): void {
  expect(Math.abs(mean - reference)).toBeLessThanOrEqual(4 * Math.sqrt(variance / runs) + lastDigit);
}

export function varianceOf(values: readonly number[]): number {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
}
