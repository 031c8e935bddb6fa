// Words as tiles spell them.

export const BLANK = "?";
/** The stat that says which letter a tile is. */
export const LETTER_STAT = "letter";
/** The option that picks among several word lists. */
export const WORDS_OPTION = "words";
export const LONGEST_LETTER = 3;
const UNIT = 2 ** 16;

/** A word's letters, in lower case and without accents. The `own` letters stay whole, and keep theirs. */
export function splitLetters(word: string, own: readonly string[]): string[] {
  const text = word.normalize("NFC").toLowerCase();
  const letters: string[] = [];
  for (let at = 0; at < text.length; ) {
    const kept = own.find((letter) => text.startsWith(letter, at));
    const next = kept ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
    const plain = kept ?? (next < "\u0080" ? next : next.normalize("NFD").replace(/\p{M}/gu, ""));
    if (plain !== "") letters.push(plain);
    at += next.length;
  }
  return letters;
}

/** The value of `letter` on a tile that spells this. */
export function letterCode(letters: string): number {
  let code = 0;
  for (let at = 0; at < Math.min(letters.length, LONGEST_LETTER); at++) code = code * UNIT + letters.charCodeAt(at);
  return code;
}
