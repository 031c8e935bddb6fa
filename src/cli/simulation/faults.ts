import { describeFault } from "../../lab/faults.ts";
import { formatCount } from "../../lab/format.ts";
import type { FaultReport } from "../../lab/report.ts";
import { HAS_PROBLEMS } from "../failure.ts";
import { tell } from "../output.ts";

function formatFault(fault: FaultReport): string {
  const what = fault.type === "loop" ? "was cut short in" : "ended";
  return `${describeFault(fault)}\n  This ${what} ${formatCount(fault.runs, "run")}, the first with the seed "${fault.seed}".`;
}

/** Tells of each faulty rule that runs met, and fails the command if there is one. */
export function tellFaults(faults: readonly FaultReport[]): void {
  for (const fault of faults) tell(formatFault(fault));
  if (faults.length > 0) process.exitCode = HAS_PROBLEMS;
}
