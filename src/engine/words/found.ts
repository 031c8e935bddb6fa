// What a search for words is given, and what it leaves.

/** Tiles that no rule could tell apart. */
export interface Twins {
  /** Indexes into the trie's alphabet. Empty for a blank. */
  readonly letters: readonly number[];
  /** Where each lies among all the tiles. */
  readonly positions: number[];
}

export const LETTERS = 2 ** 16;
export const NO_STEP = -1;

/** The words of one rack, in the order of the alphabet. It can be used again for another, and then allocates little. */
export class Words {
  count = 0;
  /** Words share their beginnings. Each step is the one before it, then a pick. */
  readonly steps: number[] = [];
  /** By word. */
  readonly lastSteps: number[] = [];

  /** Each is a tile's position times `LETTERS`, plus the letter that it begins with. None, past the last word. */
  picksOf(word: number): number[] {
    const { steps } = this;
    const picks: number[] = [];
    const last = word < this.count ? this.lastSteps[word] : NO_STEP;
    for (let step = last ?? NO_STEP; step !== NO_STEP; step = steps[step] ?? NO_STEP) picks.push(steps[step + 1] ?? 0);
    return picks.reverse();
  }
}
