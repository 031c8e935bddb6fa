// Sorts, groups and draws by keys. Each is given the topmost list, in which a key follows each item, and leaves in its
// place a list of items. Positions count from 0.

import { noteChance } from "../run/recorder.ts";
import { clampCount, resize, swapFields } from "./lists.ts";
import { copyField, copyFields, int, num, put, RECORDING } from "./memory.ts";
import { fraction } from "./random.ts";

/** Up to this length, comparing every two items is faster than anything that allocates. */
const SHORT_LIST = 64;

const lengthOf = (pairs: number): number => int(pairs) >> 1;
const itemField = (pairs: number, position: number): number => (pairs + 1 + 2 * position) | 0;
const keyAt = (pairs: number, position: number): number => num((pairs + 2 + 2 * position) | 0);

/** Keeps an item, as the next of those kept. They never overtake the pairs that are still to be read. */
const keep = (pairs: number, kept: number, position: number): void =>
  copyField(pairs + 1 + kept, itemField(pairs, position));

function keepAll(pairs: number, from: number, count: number): number {
  for (let kept = 0; kept < count; kept++) keep(pairs, kept, from + kept);
  return resize(pairs, count);
}

function setPair(pairs: number, position: number, item: number, key: number): void {
  put(itemField(pairs, position), item);
  put(itemField(pairs, position) + 1, key);
}

function copyPair(pairs: number, to: number, from: number): void {
  copyField(itemField(pairs, to), itemField(pairs, from));
  copyField(itemField(pairs, to) + 1, itemField(pairs, from) + 1);
}

function sortLong(pairs: number): void {
  const all = Array.from({ length: lengthOf(pairs) }, (_, at) => ({
    item: num(itemField(pairs, at)),
    key: keyAt(pairs, at),
  }));
  for (const [at, { item, key }] of all.sort((a, b) => a.key - b.key).entries()) setPair(pairs, at, item, key);
}

/** Stable. */
function sortPairs(pairs: number): void {
  const length = lengthOf(pairs);
  if (length > SHORT_LIST) sortLong(pairs);
  for (let next = 1; next < length; next++) {
    const item = num(itemField(pairs, next));
    const key = keyAt(pairs, next);
    let at = next;
    for (; at > 0 && keyAt(pairs, at - 1) > key; at--) copyPair(pairs, at, at - 1);
    if (at < next) setPair(pairs, at, item, key);
  }
}

/** By position, in a short list: how many items have its key. */
const shortSizes = new Int32Array(SHORT_LIST);

function groupSizesOfLong(pairs: number): Int32Array {
  const keys = Array.from({ length: lengthOf(pairs) }, (_, at) => keyAt(pairs, at));
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Int32Array.from(keys, (key) => counts.get(key) ?? 0);
}

function groupSizes(pairs: number): Int32Array {
  const length = lengthOf(pairs);
  if (length > SHORT_LIST) return groupSizesOfLong(pairs);
  for (let at = 0; at < length; at++) {
    const key = keyAt(pairs, at);
    let size = 1;
    for (let other = 0; other < at; other++) {
      const same = +(keyAt(pairs, other) === key);
      size += same;
      shortSizes[other] = (shortSizes[other] ?? 0) + same;
    }
    shortSizes[at] = size;
  }
  return shortSizes;
}

export function sorted(pairs: number): number {
  sortPairs(pairs);
  return keepAll(pairs, 0, lengthOf(pairs));
}

export function distinct(pairs: number): number {
  const met = new Set<number>();
  for (let at = 0; at < lengthOf(pairs); at++) {
    const kept = met.size;
    if (met.add(keyAt(pairs, at)).size > kept) keep(pairs, kept, at);
  }
  return resize(pairs, met.size);
}

export function grouped(pairs: number, least: number): number {
  const length = lengthOf(pairs);
  const sizes = groupSizes(pairs);
  let kept = 0;
  for (let at = 0; at < length; at++) if ((sizes[at] ?? 0) >= least) keep(pairs, kept++, at);
  return resize(pairs, kept);
}

/** Of equal groups, that with the highest key. */
export function largestGroup(pairs: number): number {
  const length = lengthOf(pairs);
  const sizes = groupSizes(pairs);
  let bestSize = 0;
  let bestKey = 0;
  for (let at = 0; at < length; at++) {
    const key = keyAt(pairs, at);
    const size = sizes[at] ?? 0;
    if (size < bestSize || (size === bestSize && key <= bestKey)) continue;
    bestSize = size;
    bestKey = key;
  }
  let kept = 0;
  for (let at = 0; kept < bestSize; at++) if (keyAt(pairs, at) === bestKey) keep(pairs, kept++, at);
  return resize(pairs, kept);
}

/** One item for each key of the longest run of consecutive keys. Of equal runs, the highest. */
export function longestRun(pairs: number): number {
  const length = lengthOf(pairs);
  sortPairs(pairs);
  let kept = 0;
  let start = 0;
  let bestStart = 0;
  let bestSize = 0;
  let previous = 0;
  for (let at = 0; at < length; at++) {
    const key = keyAt(pairs, at);
    const step = at === 0 ? 1 : key - previous;
    previous = key;
    if (step === 0) continue;
    if (step !== 1) start = kept;
    keep(pairs, kept++, at);
    if (kept - start < bestSize) continue;
    bestStart = start;
    bestSize = kept - start;
  }
  copyFields(pairs + 1, pairs + 1 + bestStart, bestSize);
  return resize(pairs, bestSize);
}

/** The keys are weights. */
export function drawWeighted(pairs: number, count: number, stream: number): number {
  const length = lengthOf(pairs);
  const wanted = clampCount(count, length);
  if (int(RECORDING) && wanted > 0) noteChance();
  for (let drawn = 0; drawn < wanted; drawn++) {
    let total = 0;
    for (let at = drawn; at < length; at++) total += Math.max(0, keyAt(pairs, at));
    if (total === 0) return keepAll(pairs, 0, drawn);
    let left = fraction(stream) * total;
    let chosen = drawn;
    for (let at = drawn; at < length && left >= 0; at++) {
      if (keyAt(pairs, at) <= 0) continue;
      chosen = at;
      left -= keyAt(pairs, at);
    }
    swapFields(itemField(pairs, drawn), itemField(pairs, chosen));
    swapFields(itemField(pairs, drawn) + 1, itemField(pairs, chosen) + 1);
  }
  return keepAll(pairs, 0, wanted);
}
