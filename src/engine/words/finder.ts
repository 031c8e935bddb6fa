// Finds every word that some tiles can spell.
import { RuleFault } from "../state/faults.ts";
import { bitOf, ENDS_WORD, LAST_BIT, type Trie } from "./trie.ts";

/** Tiles that no rule could tell apart. */
export interface Twins {
  /** Indexes into the trie's alphabet. Empty for a blank. */
  readonly letters: readonly number[];
  /** Where each lies among all the tiles. */
  readonly positions: number[];
}

export const LETTERS = 2 ** 16;
const MOST_WORDS = 200_000;
const ANY_LETTER = ENDS_WORD - 1;
const NONE = -1;

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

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

/** The words of one rack, in the order of the alphabet. It can be used again for another, and then allocates little. */
export class Words {
  count = 0;
  /** Words share their beginnings. Each step is the one before it, then a pick. */
  private readonly steps: number[] = [];
  private stepsEnd = 0;
  /** By word. */
  private readonly lastSteps: number[] = [];
  private readonly piles: (Pile | undefined)[] = [];
  private least = 0;
  private most = 0;

  /** Each is a tile's position times `LETTERS`, plus the letter that it begins with. None, past the last word. */
  picksOf(word: number): number[] {
    const picks: number[] = [];
    const last = word < this.count ? this.lastSteps[word] : NONE;
    for (let step = last ?? NONE; step !== NONE; step = this.steps[step] ?? NONE) picks.push(this.steps[step + 1] ?? 0);
    return picks.reverse();
  }

  find(trie: Trie, tiles: readonly Twins[], least: number, most: number): void {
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
    this.count = 0;
    this.stepsEnd = 0;
    this.least = least;
    this.most = most;
    if (most > 0) this.extend(trie, 0, 1, NONE, held, blankCount);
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
          const { stepsEnd: step, count } = this;
          this.steps[step] = before;
          this.steps[step + 1] = (positions[used] ?? 0) * LETTERS + letter;
          this.stepsEnd = step + 2;
          if (ends) this.addWord(step);
          if (!goesOn) continue;
          pile.used = used + 1;
          this.extend(trie, reached, length + 1, step, stillHeld, blanksLeft);
          pile.used = used;
          if (this.count === count) this.stepsEnd = step;
        }
      }
    }
  }

  private addWord(step: number): void {
    this.lastSteps[this.count] = step;
    if (++this.count >= MOST_WORDS)
      throw new RuleFault("broken", `these tiles spell words in more than ${MOST_WORDS} ways`);
  }
}
