// Finds every word that some tiles can spell.
import { RuleFault } from "../state/faults.ts";
import type { Trie } from "./trie.ts";

/** Tiles that no rule could tell apart. */
export interface Twins {
  /** Indexes into the trie's alphabet. Empty for a blank. */
  readonly letters: readonly number[];
  /** Where each lies among all the tiles. */
  readonly positions: number[];
}

/** Word `i` is the picks from `starts[i]` up to `starts[i + 1]`. */
export interface Words {
  readonly starts: number[];
  /** Each is a tile's position times `LETTERS`, plus the letter that it begins with. */
  readonly picks: number[];
}

export const LETTERS = 1 << 16;
const MOST_WORDS = 200_000;

function childOf({ first, letter }: Trie, node: number, wanted: number): number {
  for (let child = first[node] ?? 0; child < (first[node + 1] ?? 0); child++)
    if (letter[child] === wanted) return child;
  return 0;
}

export function findWords(trie: Trie, tiles: readonly Twins[], least: number, most: number): Words {
  const { first, letter, ends } = trie;
  const words: Words = { starts: [0], picks: [] };
  const used = new Int32Array(tiles.length);
  const path = new Int32Array(most);
  // By letter, the tiles that begin with it, as a linked list that ends in the blanks.
  const next = new Int32Array(tiles.length);
  let blanks = -1;
  for (let tile = tiles.length - 1; tile >= 0; tile--)
    if (tiles[tile]?.letters.length === 0) [next[tile], blanks] = [blanks, tile];
  const heads = new Int32Array(trie.alphabet.length).fill(blanks);
  for (let tile = tiles.length - 1; tile >= 0; tile--) {
    const head = tiles[tile]?.letters[0];
    if (head === undefined) continue;
    next[tile] = heads[head] ?? -1;
    heads[head] = tile;
  }

  function extend(node: number, length: number): void {
    if (ends[node] && length >= least) {
      for (let index = 0; index < length; index++) words.picks.push(path[index] ?? 0);
      if (words.starts.push(words.picks.length) > MOST_WORDS)
        throw new RuleFault("broken", `these tiles spell words in more than ${MOST_WORDS} ways`);
    }
    if (length === most) return;
    for (let child = first[node] ?? 0, end = first[node + 1] ?? 0; child < end; child++) {
      const code = letter[child] ?? 0;
      for (let tile = heads[code] ?? -1; tile >= 0; tile = next[tile] ?? -1) {
        const [twins, taken] = [tiles[tile], used[tile] ?? 0];
        if (!twins || taken === twins.positions.length) continue;
        let reached = child;
        for (let index = 1; reached && index < twins.letters.length; index++)
          reached = childOf(trie, reached, twins.letters[index] ?? 0);
        if (!reached) continue;
        path[length] = (twins.positions[taken] ?? 0) * LETTERS + code;
        used[tile] = taken + 1;
        extend(reached, length + 1);
        used[tile] = taken;
      }
    }
  }
  extend(0, 0);
  return words;
}
