// A choice of several is four variables of its frame. The picks so far are at the front of the list.
import { resize } from "../state/lists.ts";
import { bump, copyField, int, M, num, OPTION_COUNT, OPTIONS, put } from "../state/memory.ts";

export const PICK_FIELDS = ["options", "taken", "least", "most"] as const;
export const [PICK_LIST, PICK_TAKEN, PICK_LEAST, PICK_MOST] = [0, 1, 2, 3];

export function beginPick(pick: number, least: number, most: number): void {
  const length = int(int(pick + PICK_LIST));
  M[pick + PICK_TAKEN] = 0;
  M[pick + PICK_MOST] = Math.max(0, Math.min(length, Math.floor(most)));
  M[pick + PICK_LEAST] = Math.max(0, Math.min(int(pick + PICK_MOST), Math.floor(least)));
}

export function countPickOptions(pick: number): number {
  const taken = int(pick + PICK_TAKEN);
  return int(int(pick + PICK_LIST)) - taken + (taken >= int(pick + PICK_LEAST) ? 1 : 0);
}

/** The field that holds an option of the open choice, or 0 for the option that ends it. */
export function pickField(option: number): number {
  const list = int(int(OPTIONS) + PICK_LIST);
  const position = int(int(OPTIONS) + PICK_TAKEN) + option + 1;
  return position > int(list) ? 0 : list + position;
}

export function endPick(pick: number): number {
  return resize(int(pick + PICK_LIST), int(pick + PICK_TAKEN));
}

/** Returns whether the choice is complete. */
export function takePick(pick: number, option: number): boolean {
  const list = int(pick + PICK_LIST);
  const next = list + 1 + int(pick + PICK_TAKEN);
  if (next + option > list + int(list)) return true;
  const item = num(next + option);
  for (let at = next + option; at > next; at--) copyField(at, at - 1);
  put(next, item);
  if (bump(pick + PICK_TAKEN) >= int(pick + PICK_MOST)) return true;
  M[OPTION_COUNT] = countPickOptions(pick);
  return false;
}
