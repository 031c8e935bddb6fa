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

/** Past this, Student's distribution differs from the normal by less than an interval shows. */
const MOST_DEGREES = 2000;
const quantiles = new Map<number, number>();

/** The chance that Student's t is at least this far from 0. For whole degrees of freedom it is a finite series. */
export function studentTail(t: number, given: number): number {
  const degrees = Math.min(given, MOST_DEGREES);
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const odd = degrees % 2;
  let sum = 0;
  for (let power = odd, term = Math.cos(angle) ** odd; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  const inside = Math.sin(angle) * sum;
  return Math.max(0, 1 - (odd ? (2 / Math.PI) * (angle + inside) : inside));
}

/** The distance from 0 that Student's t passes 5% of the time. */
export function studentQuantile(given: number): number {
  const degrees = Math.min(given, MOST_DEGREES);
  let [low, high] = [Z, quantiles.get(degrees) ?? 13];
  while (!quantiles.has(degrees) && high - low > 1e-9) {
    const middle = (low + high) / 2;
    [low, high] = studentTail(middle, degrees) > 0.05 ? [middle, high] : [low, middle];
  }
  quantiles.set(degrees, high);
  return high;
}
