// What becomes of a match whose rules fail: the chain of rules is cut short, or else the match ends.
import { RuleFault } from "../state/faults.ts";
import {
  FP,
  FUEL,
  int,
  M,
  PARENT,
  READING,
  RECENT,
  RECENT_SIZE,
  RESOLUTIONS,
  ROUTINE,
  SCOPE,
  SCOPE_CLOCK,
  SP,
} from "../state/memory.ts";
import { program, type RoutineInfo } from "../state/program.ts";
import { allHooks, openFrames } from "../state/references.ts";
import type { Fault } from "../view.types.ts";
import { FULL_TANK } from "./frames.ts";
import { tell } from "./recorder.ts";
import { abandonSince } from "./scopes.ts";

const routineOf = (frame: number): RoutineInfo => program.routines.at(int(frame + ROUTINE));

function recentDefinitions(): number[] {
  const routines = [...M.subarray(RECENT, RECENT + RECENT_SIZE)].filter((routine) => routine > 0);
  return routines.map((routine) => program.routines.at(routine).definition);
}

export function describeFault({ sort, message, at }: RuleFault): Fault {
  const frames = openFrames();
  const blamed =
    sort === "loop" || sort === "stuck" ? recentDefinitions() : frames.map((frame) => routineOf(frame).definition);
  const cards = [...new Set(blamed)].filter((index) => index > 0).map((index) => program.definitions.at(index).id);
  const { file, line, column } = at ?? routineOf(frames.at(-1) ?? 0).at;
  return { message, file, line, column, cards: cards.sort() };
}

/** A fault may have struck while modifiers were being read. */
export function endReadings(): void {
  for (const hook of allHooks()) M[hook + READING] = 0;
}

/** Goes on after a rule has failed while something was only being read. Any other error is thrown again. */
export function forgive(error: unknown): void {
  if (!(error instanceof RuleFault)) throw error;
  endReadings();
}

/** Reads a number outside any step. If a rule fails in it, the state is left as it was, and `fallback` stands in. */
export function readOr(fallback: number, read: () => number): number {
  const top = int(SP);
  try {
    return read();
  } catch (error) {
    forgive(error);
    M[SP] = top;
    return fallback;
  }
}

/** Drops the outermost resolution in the innermost scope, with all that it set off. False if there is none. */
export function cutShort(fault: Fault): boolean {
  const scope = int(SCOPE);
  const frame = openFrames().find((each) => each > scope && routineOf(each).resolves);
  if (!frame) return false;
  M[FP] = int(frame + PARENT);
  M[SP] = frame;
  M[FUEL] = FULL_TANK;
  M[RESOLUTIONS] = 0;
  tell(() => ({ type: "loop", fault }));
  abandonSince(int(scope + SCOPE_CLOCK));
  return true;
}
