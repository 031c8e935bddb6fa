import { describe, expect, it } from "vitest";
import { createRandom } from "../index.ts";
import { findWords } from "./finder.ts";
import { type Twins, Words } from "./found.ts";
import { sweep } from "./sweep.ts";
import { buildTrie } from "./trie.ts";

const random = createRandom("finder", "test");
const some = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);
const text = some(4000, () => some(1 + random.below(6), () => "abcdefgh"[random.below(8)]).join("")).join("\n");
const trie = buildTrie(text, [], 8);

/** Twins, tiles that differ but show one letter, and blanks. */
function someRack(): Twins[] {
  let position = 0;
  return some(1 + random.below(6), () => ({
    letters: random.below(8) === 0 ? [] : [random.below(8)],
    positions: some(1 + random.below(2), () => position++),
  }));
}

const listed = (words: Words): number[][] => Array.from({ length: words.count + 1 }, (_, word) => words.picksOf(word));

/** A tile longer than any word is of no use, but sends its rack the slow way. */
function foundSlowly(tiles: readonly Twins[], least: number, most: number): number[][] {
  const words = new Words();
  findWords(words, trie, [...tiles, { letters: some(7, () => 0), positions: [99] }], least, most);
  return listed(words);
}

describe("the quick way to find words", () => {
  it("finds what the slow way does, in the same order", () => {
    const words = new Words();
    let found = 0;
    for (let rack = 0; rack < 100; rack++) {
      const [tiles, least, most] = [someRack(), 1 + random.below(3), random.below(6)];
      if (!sweep(words, trie, tiles, least, most)) continue;
      expect(listed(words)).toEqual(foundSlowly(tiles, least, most));
      found += words.count;
    }
    expect(found).toBeGreaterThan(1000);
  });

  it("leaves a rack with too many spellings to the slow way", () => {
    const blanks = [0, 1, 2, 3, 4].map((position) => ({ letters: [], positions: [position] }));
    const words = new Words();
    expect(sweep(words, trie, blanks, 4, 4)).toBe(false);
    findWords(words, trie, blanks, 4, 4);
    expect(words.count).toBe(5 * 4 * 3 * 2 * new Set(text.match(/^.{4}$/gm)).size);
  });
});
