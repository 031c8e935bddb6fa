import type { Simulation } from "../engine/api.types.ts";
import type { Fault } from "../engine/view.types.ts";
import { formatPlace } from "../lang/problems.ts";

/** The latest loop that was cut short in a match, or else the fault that ended it. */
export function faultIn(simulation: Simulation): Fault | undefined {
  return simulation.loop ?? simulation.outcome?.fault;
}

/** The place, the cause, and the cards that were resolving. */
export function describeFault(fault: Fault): string {
  const cards = fault.cards.length === 0 ? "" : ` (cards: ${fault.cards.join(", ")})`;
  return `${formatPlace(fault)}: ${fault.message}${cards}`;
}
