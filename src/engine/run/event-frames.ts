import { int, ROUTINE, SLOTS } from "../state/memory.ts";
import { program, type VerbInfo } from "../state/program.ts";

// An event's frame holds its source, its actor and its slots, as the verb's own does. These follow the slots.
export const EVENT_SOURCE = SLOTS;
export const EVENT_ACTOR = SLOTS + 1;
export const EVENT_SLOTS = SLOTS + 2;
/** The serial of the newest hook when it began, that of the `instead` rule at work, and the listeners still to ask. */
export const EVENT_FIELDS = ["began", "replacing", "asked", "listeners"] as const;
export const [NEWEST, REPLACING, ASKED, LISTENERS] = [0, 1, 2, 3];
/** Then, for each slot, what the `before` rules have added, multiplied by and capped at. */
export const STAGE_FIELDS = ["raised", "multiplied", "capped"] as const;

export function stagesOffset(slotCount: number, slot: number): number {
  return EVENT_SLOTS + slotCount + EVENT_FIELDS.length + slot * STAGE_FIELDS.length;
}

export const verbOf = (event: number): VerbInfo => program.verbs.at(program.routines.at(int(event + ROUTINE)).verb);
