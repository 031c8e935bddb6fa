/** From here up, digits are too many to read. */
const SCIENTIFIC_FROM = 1e12;

/** Writes numbers in a language, the very large ones as `1.23e45`. */
export function numberFormat(language: string, options: Intl.NumberFormatOptions = {}): (value: number) => string {
  const plain = new Intl.NumberFormat(language, { maximumFractionDigits: 2, ...options });
  return (value) =>
    Math.abs(value) >= SCIENTIFIC_FROM && Number.isFinite(value)
      ? value.toLocaleString(language, { notation: "scientific", maximumFractionDigits: 2 }).toLowerCase()
      : plain.format(value);
}
