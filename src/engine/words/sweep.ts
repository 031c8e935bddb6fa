// The quick way to find the words of an ordinary rack: all their first letters, then all their second ones, and so on.
import { LETTERS, NO_STEP, type Twins, type Words } from "./found.ts";
import { ANY_LETTER, countBits, ENDS_WORD, LAST_BIT, type Trie } from "./trie.ts";

/** A set of tiles is a bit each. Twins are neighbours, and blanks come last. */
const MOST_TILES = 30;
const MOST_STEPS = 1 << 14;

/** By bit: where the tile lies among all the tiles. */
const positionOf = new Int32Array(MOST_TILES);
/** By letter: the tiles that show it. */
const tilesOf = new Int32Array(LAST_BIT + 1);

// A step is a beginning of some words. Step 0 is the empty one, and those that extend one step are neighbours, in order.
const before = new Int32Array(MOST_STEPS);
const pick = new Int32Array(MOST_STEPS);
/** Its node in the trie, until that is looked up, and then the node's first child and its mask. */
const node = new Int32Array(MOST_STEPS);
const masks = new Int32Array(MOST_STEPS);
/** The tiles that may come next, of twins only the first, and the letters that they show. */
const free = new Int32Array(MOST_STEPS);
const held = new Int32Array(MOST_STEPS);
/** How many words begin with it, and later the number of the next of them. */
const counter = new Int32Array(MOST_STEPS);

/** The steps that are being extended, and the letters still to try after each. */
const open = new Int32Array(MOST_STEPS);
const untried = new Int32Array(MOST_STEPS);

/** Sets of tiles: the blanks, and those that follow a twin. */
let blanks = 0;
let seconds = 0;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Makes step 0. False if the tiles are too many, or one spells several letters. */
function begin(tiles: readonly Twins[]): boolean {
  let count = 0;
  let letterBits = 0;
  tilesOf.fill(0);
  blanks = 0;
  seconds = 0;
  for (let length = 1; length >= 0; length--) {
    for (const { letters, positions } of tiles) {
      if (letters.length > 1 || count + positions.length > MOST_TILES) return false;
      if (letters.length !== length) continue;
      const twins = ((1 << positions.length) - 1) << count;
      seconds |= twins & (twins - 1);
      for (const position of positions) positionOf[count++] = position;
      if (length === 0) blanks |= twins;
      for (const letter of letters) {
        tilesOf[letter] = (tilesOf[letter] ?? 0) | twins;
        letterBits |= 1 << letter;
      }
    }
  }
  free[0] = ((1 << count) - 1) & ~seconds;
  held[0] = letterBits;
  node[0] = 0;
  return true;
}

/** Lists those of some steps that a letter can extend, with the letters. Returns how many. */
function listOpen(from: number, to: number): number {
  const blank = blanks;
  let count = 0;
  for (let step = from; step < to; step++) {
    const letters = (masks[step] ?? 0) & ((free[step] ?? 0) & blank ? ANY_LETTER : (held[step] ?? 0));
    open[count] = step;
    untried[count] = letters;
    count += +(letters !== 0);
  }
  return count;
}

/** Adds, after them, the steps that extend those from `from` to `to`. Returns their end, or -1 if they do not fit. */
function extend(from: number, to: number): number {
  const blank = blanks;
  const second = seconds;
  const count = listOpen(from, to);
  let end = to;
  // One loop takes every letter of every step, since no processor could guess where an inner one would end.
  for (let at = 0; at < count; ) {
    if (end + MOST_TILES >= MOST_STEPS) return -1;
    const step = open[at] ?? 0;
    const bits = untried[at] ?? 0;
    const rest = bits & (bits - 1);
    untried[at] = rest;
    at += +(rest === 0);
    const letter = lowestBit(bits);
    const child = (node[step] ?? 0) + countBits((masks[step] ?? 0) & ((1 << letter) - 1));
    const own = tilesOf[letter] ?? 0;
    const unused = free[step] ?? 0;
    for (let tiles = unused & (own | blank); tiles !== 0; tiles &= tiles - 1) {
      const tile = tiles & -tiles;
      const left = (unused ^ tile) | ((tile << 1) & second);
      before[end] = step;
      pick[end] = (positionOf[lowestBit(tile)] ?? 0) * LETTERS + letter;
      node[end] = child;
      free[end] = left;
      held[end++] = (held[step] ?? 0) & ~(+((left & own) === 0) << letter);
    }
  }
  return end;
}

/** The trie is too large for the nearest caches. In a loop of their own, its reads do not wait for each other. */
function lookUp(nodes: Int32Array, from: number, to: number, kept: number): void {
  for (let step = from; step < to; step++) {
    const at = 2 * (node[step] ?? 0);
    node[step] = nodes[at] ?? 0;
    masks[step] = (nodes[at + 1] ?? 0) & kept;
  }
}

const isWord = (step: number): number => (masks[step] ?? 0) >> (LAST_BIT + 1);

/** Numbers the words as a search that goes depth first would meet them. */
function putInOrder(words: Words, end: number): void {
  const { steps, lastSteps } = words;
  for (let step = 0; step < end; step++) counter[step] = isWord(step);
  for (let step = end - 1; step > 0; step--) {
    const parent = before[step] ?? 0;
    counter[parent] = (counter[parent] ?? 0) + (counter[step] ?? 0);
  }
  const count = counter[0] ?? 0;
  while (lastSteps.length <= count) lastSteps.push(NO_STEP);
  counter[0] = 0;
  for (let step = 1; step < end; step++) {
    const parent = before[step] ?? 0;
    const word = counter[parent] ?? 0;
    const ends = isWord(step);
    counter[parent] = word + (counter[step] ?? 0);
    counter[step] = word + ends;
    steps[2 * step - 2] = parent === 0 ? NO_STEP : 2 * parent - 2;
    steps[2 * step - 1] = pick[step] ?? 0;
    // What is no word goes past the last.
    lastSteps[count + ((word - count) & -ends)] = 2 * step - 2;
  }
  words.count = count;
}

/** False, having changed nothing, if the rack is not for this way. */
export function sweep(words: Words, trie: Trie, tiles: readonly Twins[], least: number, most: number): boolean {
  if (trie.alphabet.length > tilesOf.length || !begin(tiles)) return false;
  let from = 0;
  let to = 1;
  lookUp(trie.nodes, from, to, ANY_LETTER);
  for (let length = 1; length <= most && from < to; length++) {
    const end = extend(from, to);
    if (end < 0) return false;
    from = to;
    to = end;
    lookUp(trie.nodes, from, to, length < least ? ANY_LETTER : ANY_LETTER | ENDS_WORD);
  }
  putInOrder(words, to);
  return true;
}
