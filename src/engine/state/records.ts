// Room for records, and the chains that link them.
import { RuleFault } from "./faults.ts";
import { COUNT, FIRST, HEAP, HEAP_END, int, LAST, M, NEXT, PREVIOUS, ZONE } from "./memory.ts";

/** The record's fields hold whatever was there before. */
export function allocate(freeList: number, size: number): number {
  const reused = int(freeList);
  if (reused) {
    M[freeList] = int(reused + NEXT);
    return reused;
  }
  const record = int(HEAP) - size;
  if (record < HEAP_END) throw new RuleFault("broken", "this rule makes more entities than a match can hold");
  M[HEAP] = record;
  return record;
}

export function free(freeList: number, record: number): void {
  M[record + NEXT] = int(freeList);
  M[freeList] = record;
}

export function unlink(record: number, chain: number): void {
  const previous = int(record + PREVIOUS);
  const next = int(record + NEXT);
  M[previous ? previous + NEXT : chain + FIRST] = next;
  M[next ? next + PREVIOUS : chain + LAST] = previous;
  M[chain + COUNT] = int(chain + COUNT) - 1;
}

/** Links a record in before `next`, or last if that is 0. */
export function link(record: number, chain: number, next: number): void {
  const backward = next ? next + PREVIOUS : chain + LAST;
  const previous = int(backward);
  M[record + ZONE] = chain;
  M[record + PREVIOUS] = previous;
  M[record + NEXT] = next;
  M[previous ? previous + NEXT : chain + FIRST] = record;
  M[backward] = record;
  M[chain + COUNT] = int(chain + COUNT) + 1;
}

/** Relinks the first `count` records of a chain, up to `last`, at the end of another. Their ZONE is the caller's to set. */
export function splice(from: number, last: number, count: number, to: number): void {
  const first = int(from + FIRST);
  const rest = int(last + NEXT);
  const tail = int(to + LAST);
  M[from + FIRST] = rest;
  M[rest ? rest + PREVIOUS : from + LAST] = 0;
  M[from + COUNT] = int(from + COUNT) - count;
  M[first + PREVIOUS] = tail;
  M[tail ? tail + NEXT : to + FIRST] = first;
  M[last + NEXT] = 0;
  M[to + LAST] = last;
  M[to + COUNT] = int(to + COUNT) + count;
}

/** From 1; 0 past either end. */
export function recordAt(chain: number, position: number): number {
  let record = position < 1 ? 0 : int(chain + FIRST);
  for (let skipped = 2; record && skipped <= position; skipped++) record = int(record + NEXT);
  return record;
}

/** Allocates, so it is not for the hot path. */
export function recordsIn(chain: number): number[] {
  const records: number[] = [];
  for (let record = int(chain + FIRST); record; record = int(record + NEXT)) records.push(record);
  return records;
}
