// Lists on the stack. Each operation works in place on the topmost list, and leaves the stack pointer just past it.
import { noteChance } from "../run/recorder.ts";
import { overflowStack } from "./faults.ts";
import {
  COUNT,
  copyField,
  copyFields,
  FIRST,
  ID,
  int,
  LAST,
  M,
  NEXT,
  num,
  PREVIOUS,
  put,
  RECORDING,
  SP,
  STACK_END,
} from "./memory.ts";
import { roll } from "./random.ts";

/** Adds an item at the top of the stack, which the caller knows. Returns the new top. */
export function pushAt(top: number, item: number): number {
  if (top >= STACK_END) overflowStack();
  put(top, item);
  M[SP] = top + 1;
  return top + 1;
}

/** The same for an entity or a definition. */
export function pushAddress(top: number, item: number): number {
  if (top >= STACK_END) overflowStack();
  M[top] = item;
  M[SP] = top + 1;
  return top + 1;
}

export function push(item: number): void {
  pushAt(int(SP), item);
}

export function openList(): number {
  return pushAddress(int(SP), 0) - 1;
}

export function closeList(list: number): number {
  M[list] = int(SP) - list - 1;
  return list;
}

export function resize(list: number, length: number): number {
  M[list] = length;
  M[SP] = list + 1 + length;
  return list;
}

/** Moves a list down over the ones that it was made from. */
export function lowerList(to: number, list: number): number {
  const length = int(list);
  if (to !== list) copyFields(to + 1, list + 1, length);
  return resize(to, length);
}

export function itemsOf(list: number): number[] {
  return Array.from({ length: int(list) }, (_, index) => num(list + 1 + index));
}

export function listFrom(items: readonly number[]): number {
  const list = openList();
  for (const item of items) push(item);
  return closeList(list);
}

export function swapFields(a: number, b: number): void {
  const held = num(a);
  copyField(a, b);
  put(b, held);
}

export const clampCount = (count: number, length: number): number => Math.max(0, Math.min(length, Math.floor(count)));

export function slice(list: number, count: number, fromTop: boolean): number {
  const length = int(list);
  if (fromTop) for (let index = 1; index * 2 <= length; index++) swapFields(list + index, list + length + 1 - index);
  return resize(list, clampCount(count, length));
}

export function drawRandom(list: number, count: number, stream: number): number {
  const length = int(list);
  const drawn = clampCount(count, length);
  if (int(RECORDING) && drawn > 0 && length > 1) noteChance();
  for (let index = 0; index < drawn && index < length - 1; index++)
    swapFields(list + 1 + index, list + 1 + index + roll(stream, length - index));
  return resize(list, drawn);
}

/** How many numbers a range has. It may be walked without being listed, but must be short enough to list. */
export function rangeLength(from: number, to: number): number {
  const length = Math.floor(to - from) + 1;
  if (length >= STACK_END - int(SP)) overflowStack();
  return Math.max(0, length);
}

/** Gives what drawing one of the listed numbers would, without listing them. */
export function drawNumber(from: number, to: number, stream: number): number {
  const length = rangeLength(from, to);
  if (length < 2) return length && from;
  if (int(RECORDING)) noteChance();
  return from + roll(stream, length);
}

/** Joins the topmost list to the open one below it. */
export function spill(list: number): void {
  const length = int(list);
  copyFields(list, list + 1, length);
  M[SP] = list + length;
}

function reserve(length: number): number {
  const list = int(SP);
  if (list + length >= STACK_END) overflowStack();
  return resize(list, length);
}

export function listZone(zone: number): number {
  const list = reserve(int(zone + COUNT));
  let next = list + 1;
  for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) M[next++] = entity;
  return list;
}

export function sliceZone(zone: number, count: number, fromTop: boolean): number {
  const length = clampCount(count, int(zone + COUNT));
  const list = reserve(length);
  let entity = int(zone + (fromTop ? LAST : FIRST));
  for (let index = 1; index <= length; index++) {
    M[list + index] = entity;
    entity = int(entity + (fromTop ? PREVIOUS : NEXT));
  }
  return list;
}

/** A second list, of the ids that the entities of the topmost one have now. */
export function listIds(list: number): number {
  const length = int(list);
  const ids = reserve(length);
  for (let index = 1; index <= length; index++) M[ids + index] = int(int(list + index) + ID);
  return ids;
}
