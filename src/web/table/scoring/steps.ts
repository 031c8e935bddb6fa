// The steps of a score: each change that a verb made to one of the scoreboard's factors, and what caused it.
import type { Argument, EntityRef, GameEvent } from "../../../engine/view.types.ts";

export interface ScoreStep {
  readonly verb: GameEvent;
  readonly change: Extract<GameEvent, { type: "stat" }>;
  readonly cause: EntityRef | undefined;
}

function asCard(argument: Argument): EntityRef | undefined {
  if (argument === null || typeof argument === "number" || argument.id === undefined) return undefined;
  return argument.seat === undefined && argument.definition !== "table" ? argument : undefined;
}

/**
 * A step's cause is the card whose rule it is. Where that same rule named a card before, as in scoring it, or where
 * the rule is the game's, the cause is the card that was named.
 */
export function scoreSteps(factors: readonly string[], events: readonly GameEvent[]): ScoreStep[] {
  let named: { card: EntityRef; by: number | undefined } | undefined;
  return events.flatMap((verb, index) => {
    if (verb.type !== "verb") return [];
    const source = asCard(verb.source);
    const card = Object.values(verb.args).map(asCard).find(Boolean);
    if (card) named = { card, by: source?.id };
    const change = events[index + 1];
    if (change?.type !== "stat" || !factors.includes(change.stat)) return [];
    return { verb, change, cause: source && source.id !== named?.by ? source : named?.card };
  });
}
