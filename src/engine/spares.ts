// Machines that are used again, since fresh memory for one costs more than the rest of a view.
import type { Machine } from "./machine.ts";
import type { Program } from "./state/program.ts";

type Use = "sample" | "scratch";
type Spares = Partial<Record<Use, Machine>> & { readonly idle: Machine[] };

const MOST_IDLE = 64;
const kept = new WeakMap<Program, Spares>();

function sparesOf({ program }: Machine): Spares {
  const spares = kept.get(program) ?? { idle: [] };
  kept.set(program, spares);
  return spares;
}

/** A machine to copy into while one view is made. */
export function spareFor(machine: Machine, use: Use): Machine {
  const spares = sparesOf(machine);
  spares[use] ??= machine.clone();
  return spares[use];
}

/** A copy that is good only for copying back: its params and decks may be another match's. */
export function backUp(machine: Machine): Machine {
  const backup = sparesOf(machine).idle.pop() ?? machine.clone();
  machine.copyTo(backup);
  return backup;
}

export function discardBackup(backup: Machine): void {
  const { idle } = sparesOf(backup);
  if (idle.length < MOST_IDLE) idle.push(backup);
}
