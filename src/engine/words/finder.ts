// Finds every word that some tiles can spell.

import { RuleFault } from "../state/faults.ts";
import { LETTERS, NO_STEP, type Twins, type Words } from "./found.ts";
import { sweep } from "./sweep.ts";
import { ANY_LETTER, bitOf, countBits, ENDS_WORD, LAST_BIT, type Trie } from "./trie.ts";

const MOST_WORDS = 200_000;

function childOf({ nodes, letter }: Trie, node: number, wanted: number): number {
  for (let child = nodes[2 * node] ?? 0; child < (nodes[2 * node + 2] ?? 0); child++)
    if (letter[child] === wanted) return child;
  return 0;
}

/** Twins during a search. Those that begin with one letter are a linked list, which ends in the blanks. */
interface Pile extends Twins {
  used: number;
  readonly next: Pile | undefined;
  /** The bit of its letter, unless other tiles have that bit too. */
  bit: number;
}

/** Goes depth first, so it needs little memory however many tiles there are. */
class Search {
  private readonly words: Words;
  private readonly least: number;
  private readonly most: number;
  private readonly piles: (Pile | undefined)[] = [];
  private stepsEnd = 0;

  constructor(words: Words, least: number, most: number) {
    this.words = words;
    this.least = least;
    this.most = most;
  }

  run(trie: Trie, tiles: readonly Twins[]): void {
    const { piles } = this;
    let [blanks, blankCount, held, shared]: [Pile | undefined, number, number, number] = [undefined, 0, 0, 0];
    const backwards = tiles.toReversed();
    for (const { letters, positions } of backwards) {
      const head = letters[0];
      if (head === undefined) {
        blanks = { letters, positions, used: 0, next: blanks, bit: 0 };
        blankCount += positions.length;
      } else {
        shared |= held & bitOf(head);
        held |= bitOf(head);
      }
    }
    for (let letter = 0; letter < trie.alphabet.length; letter++) piles[letter] = blanks;
    for (const { letters, positions } of backwards) {
      const head = letters[0];
      if (head !== undefined)
        piles[head] = { letters, positions, used: 0, next: piles[head], bit: bitOf(head) & ~shared };
    }
    if (this.most > 0) this.extend(trie, 0, 1, NO_STEP, held, blankCount);
  }

  /** Tries each tile as the word's `length`th. `held` has at least the bits of the letters that are left. */
  private extend(trie: Trie, node: number, length: number, before: number, held: number, blanks: number): void {
    const { nodes } = trie;
    const mask = nodes[2 * node + 1] ?? 0;
    for (let bits = mask & (blanks > 0 ? ANY_LETTER : held); bits !== 0; bits &= bits - 1) {
      const bit = bits & -bits;
      const first = (nodes[2 * node] ?? 0) + countBits(mask & (bit - 1));
      const shares = bit === 1 << LAST_BIT;
      for (let child = first, end = shares ? (nodes[2 * node + 2] ?? 0) : first + 1; child < end; child++) {
        const letter = shares ? (trie.letter[child] ?? 0) : 31 - Math.clz32(bit);
        for (let pile = this.piles[letter]; pile !== undefined; pile = pile.next) {
          const { letters, positions, used } = pile;
          if (used === positions.length) continue;
          let reached = child;
          for (let index = 1; index < letters.length && reached; index++)
            reached = childOf(trie, reached, letters[index] ?? 0);
          const onward = reached && (nodes[2 * reached + 1] ?? 0);
          const stillHeld = used + 1 === positions.length ? held & ~pile.bit : held;
          const blanksLeft = letters.length === 0 ? blanks - 1 : blanks;
          const goesOn = length < this.most && (onward & (blanksLeft > 0 ? ANY_LETTER : stillHeld)) !== 0;
          const ends = (onward & ENDS_WORD) !== 0 && length >= this.least;
          if (!goesOn && !ends) continue;
          const step = this.stepsEnd;
          const { steps, count } = this.words;
          steps[step] = before;
          steps[step + 1] = (positions[used] ?? 0) * LETTERS + letter;
          this.stepsEnd = step + 2;
          if (ends) this.addWord(step);
          if (!goesOn) continue;
          pile.used = used + 1;
          this.extend(trie, reached, length + 1, step, stillHeld, blanksLeft);
          pile.used = used;
          if (this.words.count === count) this.stepsEnd = step;
        }
      }
    }
  }

  private addWord(step: number): void {
    const { words } = this;
    words.lastSteps[words.count] = step;
    if (++words.count >= MOST_WORDS)
      throw new RuleFault("broken", `these tiles spell words in more than ${MOST_WORDS} ways`);
  }
}

export function findWords(words: Words, trie: Trie, tiles: readonly Twins[], least: number, most: number): void {
  words.count = 0;
  if (!sweep(words, trie, tiles, least, most)) new Search(words, least, most).run(trie, tiles);
}
