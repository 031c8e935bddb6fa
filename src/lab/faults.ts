import type { Fault } from "../engine/view.types.ts";
import { formatPlace } from "../lang/problems.ts";

/** The place, the cause, and the cards that were resolving. */
export function describeFault(fault: Fault): string {
  const cards = fault.cards.length === 0 ? "" : ` (cards: ${fault.cards.join(", ")})`;
  return `${formatPlace(fault)}: ${fault.message}${cards}`;
}
