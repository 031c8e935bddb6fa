// Rules under way. A routine that is interrupted leaves its frame behind, and `drive` later takes it up again.
import { overflowStack, RuleFault } from "../state/faults.ts";
import {
  FP,
  FUEL,
  int,
  M,
  PARENT,
  PC,
  ROUTINE,
  RUNNING,
  SCOPE,
  SCOPE_FRAME,
  SLOTS,
  SP,
  STACK_END,
  STATUS,
} from "../state/memory.ts";
import { missing, program } from "../state/program.ts";

/** Turns of loops that may pass between two choices. */
export const FULL_TANK = 1_000_000;
/** Past this much stack above the driver's frame, calls go back through the driver, to spare JavaScript's own stack. */
const DEEP = 2000;
const SUSPECT_TURNS = 2000;

let driven = 0;

export function enter(routine: number, size: number): number {
  const frame = int(SP);
  if (frame >= STACK_END) overflowStack();
  M[frame + ROUTINE] = routine;
  M[frame + PC] = 0;
  M[frame + PARENT] = int(FP);
  M[FP] = frame;
  M[SP] = frame + size;
  return frame;
}

export function enterRoutine(routine: number): number {
  return enter(routine, program.routines.at(routine).size);
}

/** Enters a routine with its first two inputs, `this` and `you`. */
export function enterWith(routine: number, self: number, you: number): number {
  const frame = enterRoutine(routine);
  M[frame + SLOTS] = self;
  M[frame + SLOTS + 1] = you;
  return frame;
}

export function leave(frame: number): number {
  M[FP] = int(frame + PARENT);
  M[SP] = frame;
  return 0;
}

export const isDeep = (frame: number): boolean => frame - driven > DEEP;

export function run(frame: number): number {
  if (isDeep(frame)) return 1;
  const routine = int(frame + ROUTINE);
  return (program.code.routines[routine] ?? missing(routine))(frame);
}

/** Runs the topmost frames until a choice opens, the match stops, or no frame lies above `floor`. */
export function drive(floor: number): void {
  for (let frame = int(FP); frame > floor && int(STATUS) === RUNNING; frame = int(FP)) {
    driven = frame;
    run(frame);
  }
}

/**
 * Called at each turn of a loop once the fuel is gone, with the turns that this loop has made since. A short loop inside
 * an endless one is let finish, so that the endless one is named.
 */
export function outOfFuel(site: number, turns: number): void {
  if (turns < SUSPECT_TURNS && int(FUEL) > -FULL_TANK) return;
  throw new RuleFault("endless", "this rule never ends", program.sites[site]?.at);
}

/** Whether an effect, a trigger or an action is part-way through, in the innermost scope. Triggers wait for it. */
export function isResolving(): boolean {
  const floor = int(int(SCOPE) + SCOPE_FRAME);
  for (let frame = int(FP); frame > floor; frame = int(frame + PARENT)) {
    if (program.routines.at(int(frame + ROUTINE)).resolves) return true;
  }
  return false;
}
