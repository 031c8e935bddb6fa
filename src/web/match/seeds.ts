/** No letters that are read as one another, so that a seed can be said aloud. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** The same for everyone on a UTC day. */
export function dailySeed(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}
