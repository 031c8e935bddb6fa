// Sorts and groups the topmost list but one, in place. The list just above it has a key for each item.

import { resize } from "./lists.ts";
import { copyField, copyFields, int, num } from "./memory.ts";

/** Up to this length, comparing every two items is faster than anything that allocates. */
const SHORT_LIST = 64;

/** By position from 0: each item's key, and how many have that key. `order` is the positions of the items to keep. */
let keyAt = new Float64Array(SHORT_LIST);
let sizeAt = new Int32Array(SHORT_LIST);
let order = new Int32Array(SHORT_LIST);

function readKeys(keys: number): number {
  const length = int(keys);
  if (length > keyAt.length) {
    keyAt = new Float64Array(2 * length);
    sizeAt = new Int32Array(2 * length);
    order = new Int32Array(2 * length);
  }
  for (let index = 0; index < length; index++) keyAt[index] = num(keys + 1 + index);
  return length;
}

/** Keeps part of `order`. The keys have been read, so their room is free to work in. */
function keep(list: number, keys: number, from: number, count: number): number {
  for (let index = 0; index < count; index++) copyField(keys + index, list + 1 + (order[from + index] ?? 0));
  copyFields(list + 1, keys, count);
  return resize(list, count);
}

/** Stable. */
function sortOrder(length: number): void {
  const [keys, sorting] = [keyAt, order];
  if (length > SHORT_LIST) {
    sorting.set(Array.from({ length }, (_, index) => index).sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0)));
    return;
  }
  for (let next = 0; next < length; next++) {
    const key = keys[next] ?? 0;
    let at = next;
    for (; at > 0 && (keys[sorting[at - 1] ?? 0] ?? 0) > key; at--) sorting[at] = sorting[at - 1] ?? 0;
    sorting[at] = next;
  }
}

function countGroups(length: number): void {
  const [keys, sizes] = [keyAt, sizeAt];
  if (length > SHORT_LIST) {
    const counts = new Map<number, number>();
    for (const key of keys.subarray(0, length)) counts.set(key, (counts.get(key) ?? 0) + 1);
    for (let index = 0; index < length; index++) sizes[index] = counts.get(keys[index] ?? 0) ?? 0;
    return;
  }
  for (let index = 0; index < length; index++) {
    const key = keys[index];
    let size = 0;
    for (let other = 0; other < length; other++) size += Number(keys[other] === key);
    sizes[index] = size;
  }
}

export function sorted(list: number, keys: number): number {
  const length = readKeys(keys);
  sortOrder(length);
  return keep(list, keys, 0, length);
}

export function distinct(list: number, keys: number): number {
  const length = readKeys(keys);
  const met = new Set<number>();
  for (let index = 0; index < length; index++) {
    const { size } = met;
    if (met.add(keyAt[index] ?? 0).size > size) copyField(list + met.size, list + 1 + index);
  }
  return resize(list, met.size);
}

export function grouped(list: number, keys: number, least: number): number {
  const length = readKeys(keys);
  countGroups(length);
  let kept = 0;
  for (let index = 0; index < length; index++)
    if ((sizeAt[index] ?? 0) >= least) copyField(list + ++kept, list + 1 + index);
  return resize(list, kept);
}

/** Of equal groups, that with the highest key. */
export function largestGroup(list: number, keys: number): number {
  const length = readKeys(keys);
  countGroups(length);
  let bestSize = 0;
  let bestKey = 0;
  for (let index = 0; index < length; index++) {
    const key = keyAt[index] ?? 0;
    const size = sizeAt[index] ?? 0;
    if (size < bestSize || (size === bestSize && key <= bestKey)) continue;
    bestSize = size;
    bestKey = key;
  }
  let kept = 0;
  for (let index = 0; index < length; index++) if (keyAt[index] === bestKey) copyField(list + ++kept, list + 1 + index);
  return resize(list, kept);
}

/** One item for each key of the longest run of consecutive keys. Of equal runs, the highest. */
export function longestRun(list: number, keys: number): number {
  const length = readKeys(keys);
  sortOrder(length);
  let kept = 0;
  let start = 0;
  let bestStart = 0;
  let bestSize = 0;
  let previous = 0;
  for (let index = 0; index < length; index++) {
    const position = order[index] ?? 0;
    const step = index === 0 ? 1 : (keyAt[position] ?? 0) - previous;
    previous = keyAt[position] ?? 0;
    if (step === 0) continue;
    if (step !== 1) start = kept;
    order[kept++] = position;
    if (kept - start < bestSize) continue;
    bestStart = start;
    bestSize = kept - start;
  }
  return keep(list, keys, bestStart, bestSize);
}
