// xoroshiro128+, on four 32-bit words. The generator and the way a seed fills it are part of the save format.
import type { Random } from "../api.types.ts";
import { M } from "./memory.ts";

export const STREAM_SIZE = 4;

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Makes each of four words depend on all four. It can be undone, so no two keys collide in it. */
function stir(words: Int32Array): void {
  let a = words[0] ?? 0;
  let b = words[1] ?? 0;
  let c = words[2] ?? 0;
  let d = words[3] ?? 0;
  for (let round = 0; round < 2; round++) {
    a = avalanche((a + rotate(d, 7) + 0x9e3779b9) | 0);
    b = avalanche(b ^ a);
    c = avalanche((c + b) | 0);
    d = avalanche(d ^ c);
  }
  words[0] = a;
  words[1] = b;
  words[2] = c;
  words[3] = d;
}

/** 128 bits of a string's UTF-16 code units, taken eight at a time. */
export function hashText(text: string, words: Int32Array = new Int32Array(STREAM_SIZE)): Int32Array {
  for (let word = 0; word < STREAM_SIZE; word++) words[word] = text.length;
  for (let index = 0; index < text.length; index++) {
    const word = (index >> 1) & 3;
    words[word] = (words[word] ?? 0) ^ (text.charCodeAt(index) << ((index & 1) * 16));
    if ((index & 7) === 7) stir(words);
  }
  stir(words);
  return words;
}

const seedWords = new Int32Array(STREAM_SIZE);
let hashedSeed: string | undefined;

/** A match and its bots all start from one seed, so the latest is remembered. The words hold until the next call. */
export function hashSeed(seed: string): Int32Array {
  if (seed !== hashedSeed) hashText(seed, seedWords);
  hashedSeed = seed;
  return seedWords;
}

const mixed = new Int32Array(STREAM_SIZE);

export function seedStream(state: Int32Array, stream: number, seed: Int32Array, name: Int32Array): void {
  // Adding a turned name, where XOR would do, keeps a seed that equals the name from cancelling it.
  for (let word = 0; word < STREAM_SIZE; word++) mixed[word] = (seed[word] ?? 0) + rotate(name[word] ?? 0, 13);
  stir(mixed);
  // The generator must not start from all zeros.
  mixed[0] = (mixed[0] ?? 0) | 1;
  for (let word = 0; word < STREAM_SIZE; word++) state[stream + word] = mixed[word] ?? 0;
}

/** The next 32 bits, signed. */
export function nextWord(state: Int32Array, stream: number): number {
  const high0 = state[stream] ?? 0;
  const low0 = state[stream + 1] ?? 0;
  const low1 = state[stream + 3] ?? 0;
  const high = (state[stream + 2] ?? 0) ^ high0;
  const low = low1 ^ low0;
  state[stream] = (high0 << 24) ^ (low0 >>> 8) ^ high ^ ((high << 16) | (low >>> 16));
  state[stream + 1] = (low0 << 24) ^ (high0 >>> 8) ^ low ^ (low << 16);
  state[stream + 2] = (low << 5) ^ (high >>> 27);
  state[stream + 3] = (high << 5) ^ (low >>> 27);
  return (low0 + low1) | 0;
}

const WORDS = 2 ** 32;
/** Up to here, a word times the bound is exact in a double. */
const EXACT_BOUND = 2 ** 21;

function belowLarge(state: Int32Array, stream: number, bound: number): number {
  for (;;) {
    const word = nextWord(state, stream) >>> 0;
    if (word < WORDS - (WORDS % bound)) return word % bound;
  }
}

/** Unbiased, by Lemire's method: scale a word, and draw again in the rare case that would favour some results. */
export function below(state: Int32Array, stream: number, bound: number): number {
  if (bound > EXACT_BOUND) return belowLarge(state, stream, bound);
  for (;;) {
    const word = nextWord(state, stream);
    const remainder = Math.imul(word, bound) >>> 0;
    if (remainder >= bound || remainder >= WORDS % bound) return ((word >>> 0) * bound * (1 / WORDS)) | 0;
  }
}

export const roll = (stream: number, bound: number): number => below(M, stream, bound);

export function fraction(stream: number): number {
  return (nextWord(M, stream) >>> 0) / WORDS;
}

class Stream implements Random {
  private readonly state = new Int32Array(STREAM_SIZE);
  private readonly name: Int32Array;

  constructor(seed: string, name: string) {
    this.name = hashText(name);
    this.reseed(seed);
  }

  reseed(seed: string): void {
    seedStream(this.state, 0, hashSeed(seed), this.name);
  }

  below(bound: number): number {
    return below(this.state, 0, bound);
  }
}

/** A stream outside any match, such as a bot's. */
export function createRandom(seed: string, stream: string): Random & { reseed(seed: string): void } {
  return new Stream(seed, stream);
}
