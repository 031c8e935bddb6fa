// What the log says of whose turn it is, and of what each seat has lately done.
import type { GameEvent, View } from "../../../engine/view.types.ts";
import { namesVerb } from "../../../lang/rules/verb-names.ts";
import { seatOf } from "../../match/entities.ts";

function turnOf(event: GameEvent): number | undefined {
  return event.type === "scope" && event.scope === "turn" ? seatOf(event.actor) : undefined;
}

/** The seat whose turn it is, which need not be the one that the match waits for. */
export function activeSeat(view: View): number {
  return seatOnTurn(view) ?? view.waitingFor ?? view.seat;
}

/** The cards that a seat has done a verb to since its latest turn began, as definitions. */
export function latestCards({ log }: View, seat: number | undefined, verb: string | undefined): string[] {
  if (verb === undefined) return [];
  return log.slice(log.findLastIndex((event) => turnOf(event) === seat) + 1).flatMap((event) => {
    if (event.type !== "verb" || seatOf(event.actor) !== seat || !namesVerb(verb, event.verb)) return [];
    const cards = Object.values(event.args).map((slot) => (typeof slot === "object" ? slot?.definition : undefined));
    return cards.find((card) => card !== undefined) ?? [];
  });
}

/** The seat whose turn it is, as far as the log goes back. */
export function seatOnTurn({ log }: View): number | undefined {
  return log.map(turnOf).findLast((seat) => seat !== undefined);
}
