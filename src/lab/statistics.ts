/** The normal quantile that leaves 2.5% in each tail. */
const Z = 1.959963984540054;

/** Wilson's 95% interval for a rate. Unlike the normal one, it holds near 0 and 1, where win rates often are. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const centre = successes + (Z * Z) / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const scale = trials + Z * Z;
  return [successes === 0 ? 0 : (centre - spread) / scale, successes === trials ? 1 : (centre + spread) / scale];
}

/** Pearson's statistic for counts that should all be equal. */
export function chiSquare(counts: readonly number[]): number {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
