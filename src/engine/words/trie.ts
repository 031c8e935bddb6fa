// A word list as a tree of letters, in flat arrays.
import { splitLetters } from "../../lang/letters.ts";

/** A node's mask has a bit for the letter of each child. The letters from this one on share its bit. */
export const LAST_BIT = 29;
export const ENDS_WORD = 1 << (LAST_BIT + 1);
export const ANY_LETTER = ENDS_WORD - 1;
export const bitOf = (letter: number): number => 1 << Math.min(letter, LAST_BIT);

/** Node 0 is the root. The children of a node are those from its first up to the next node's, in order of letter. */
export interface Trie {
  /** It holds the words of up to this many letters. */
  readonly depth: number;
  readonly alphabet: readonly string[];
  /** For each node, side by side so that one read from memory brings both: its first child, and its mask. */
  readonly nodes: Int32Array;
  /** By node: an index into the alphabet. */
  readonly letter: Uint16Array;
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each word as a string with one code unit a letter: its index in the alphabet. Sorted. */
function encodeWords(text: string, own: readonly string[], depth: number): { alphabet: string[]; words: string[] } {
  const longest = depth * Math.max(1, ...own.map(({ length }) => length));
  const split: string[][] = [];
  const seen = new Set<string>();
  for (const [, word = ""] of text.matchAll(
    new RegExp(`^[^\\S\\r\\n]*((?:\\p{L}\\p{M}*){1,${longest}})[^\\S\\r\\n]*$`, "gmu"),
  )) {
    const letters = splitLetters(word, own);
    if (letters.length > depth) continue;
    split.push(letters);
    for (const letter of letters) seen.add(letter);
  }
  const alphabet = [...seen].sort();
  const codes = new Map(alphabet.map((letter, index) => [letter, String.fromCharCode(index)]));
  return { alphabet, words: split.map((letters) => letters.map((letter) => codes.get(letter)).join("")).sort() };
}

export function buildTrie(text: string, own: readonly string[], depth: number): Trie {
  const { alphabet, words } = encodeWords(text, own, depth);
  // Breadth first. A node is the range of the words that begin with its letters.
  const [lows, highs, levels, letter]: [number[], number[], number[], number[]] = [[0], [words.length], [0], [0]];
  const nodes: number[] = [];
  for (let node = 0; node < lows.length; node++) {
    const [low = 0, high = 0, level = 0] = [lows[node], highs[node], levels[node]];
    let at = low;
    while (at < high && words[at]?.length === level) at++;
    const first = lows.length;
    let mask = at > low ? ENDS_WORD : 0;
    while (at < high) {
      const code = words[at]?.charCodeAt(level) ?? 0;
      lows.push(at);
      while (at < high && words[at]?.charCodeAt(level) === code) at++;
      highs.push(at);
      levels.push(level + 1);
      letter.push(code);
      mask |= bitOf(code);
    }
    nodes.push(first, mask);
  }
  nodes.push(lows.length, 0);
  return { depth, alphabet, nodes: Int32Array.from(nodes), letter: Uint16Array.from(letter) };
}
