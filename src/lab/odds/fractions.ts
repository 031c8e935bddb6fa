/** In lowest terms. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export function fraction(top: bigint, bottom = 1n): Fraction {
  let [divisor, rest] = [bottom, top < 0n ? -top : top];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { top: top / divisor, bottom: bottom / divisor };
}

export function plus(one: Fraction, other: Fraction): Fraction {
  return fraction(one.top * other.bottom + other.top * one.bottom, one.bottom * other.bottom);
}

export function complement({ top, bottom }: Fraction): Fraction {
  return { top: bottom - top, bottom };
}

/** Either part alone may be too large for a double. */
export function decimal({ top, bottom }: Fraction): number {
  const half = Math.max(0, Math.ceil((bottom.toString(2).length - top.toString(2).length) / 2) + 40);
  return Number((top << BigInt(2 * half)) / bottom) / 2 ** half / 2 ** half;
}

export function formatFraction({ top, bottom }: Fraction): string {
  return `${top}/${bottom}`;
}

/** Only what is certain reads as 100%, and only what is impossible as 0%. */
export function formatChance(chance: Fraction, language = "en"): string {
  const value = decimal(chance);
  const format = (share: number, digits: number): string =>
    share.toLocaleString(language, { style: "percent", minimumFractionDigits: digits });
  if (chance.bottom === 1n) return format(value, 0);
  if (value < 0.00005) return `<${format(0.0001, 2)}`;
  return value >= 0.99995 ? `>${format(0.9999, 2)}` : format(value, 2);
}

const rows = new Map<number, readonly bigint[]>();

/** The ways to pick `count` of `size` things. */
export function binomial(size: number, count: number): bigint {
  let row = rows.get(size);
  if (row === undefined) {
    const made = [1n];
    for (let taken = 0; taken < size; taken++)
      made.push(((made[taken] ?? 0n) * BigInt(size - taken)) / BigInt(taken + 1));
    row = made;
    rows.set(size, row);
  }
  return row[count] ?? 0n;
}
