import type { Machine } from "./machine.ts";
import type { Program } from "./state/program.ts";

type Use = "sample" | "scratch";

const spares = new WeakMap<Program, Partial<Record<Use, Machine>>>();

/** A machine to copy into while one view is made. It is kept, since fresh memory costs more than the rest of a view. */
export function spareFor(machine: Machine, use: Use): Machine {
  const kept = spares.get(machine.program) ?? {};
  spares.set(machine.program, kept);
  kept[use] ??= machine.clone();
  return kept[use];
}
