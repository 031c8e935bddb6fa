// What the log says of whose turn it is, and of what each seat has lately done.
import type { Argument, GameEvent, View } from "../../engine/view.types.ts";
import { namesVerb } from "../../lang/rules/verb-names.ts";

function seatOf(actor: Argument): number | undefined {
  return typeof actor === "object" && actor !== null && "seat" in actor ? actor.seat : undefined;
}

function turnOf(event: GameEvent): number | undefined {
  return event.type === "scope" && event.scope === "turn" ? seatOf(event.actor) : undefined;
}

/** The seat whose turn it is, which need not be the one that the match waits for. */
export function activeSeat(view: View): number {
  return view.log.map(turnOf).findLast((seat) => seat !== undefined) ?? view.waitingFor ?? view.seat;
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
