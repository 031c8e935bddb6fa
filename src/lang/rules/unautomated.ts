import { type Problem, warningAt } from "../problems.ts";
import { familyOf } from "./kinds.ts";
import type { Definition, Rules } from "./rules.ts";

export function hasRules({ effect, abilities, standings, keywords }: Definition): boolean {
  return effect !== undefined || abilities.length + standings.length + keywords.length > 0;
}

/** The cards that say something and do nothing. People can play them by hand, but bots cannot. */
export function unautomated({ definitions, kinds }: Rules): Definition[] {
  const cards = new Set(familyOf(kinds, "card"));
  return definitions.filter(
    (card) => card.listed && cards.has(card.kind) && Object.keys(card.text).length > 0 && !hasRules(card),
  );
}

/** Names at most `most` of them. Undefined if there are none. */
export function unautomatedWarning(rules: Rules, most = 10): Problem | undefined {
  const cards = unautomated(rules);
  const [first] = cards;
  const names = cards.slice(0, most).map(({ id, look }) => look.name[rules.about.languages[0]]?.one ?? id);
  const list = names.join(", ") + (cards.length > most ? ` and ${cards.length - most} more` : "");
  const lead =
    cards.length === 1
      ? "1 card has text but no rules, so bots cannot play it"
      : `${cards.length} cards have text but no rules, so bots cannot play them`;
  return first && warningAt(first.at, `${lead}: ${list}`);
}
