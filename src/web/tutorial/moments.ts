import type { View } from "../../engine/view.types.ts";
import { formatPlace } from "../../lang/problems.ts";
import { choicePlaces } from "../../lang/rules/choices.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { namesVerb } from "../../lang/rules/verb-names.ts";
import type { Condition, Tip } from "../../lang/tutorial/tips.ts";
import { zoneNamed } from "../match/entities.ts";

const placesByRules = new WeakMap<Rules, ReturnType<typeof choicePlaces>>();

function holds(rules: Rules, view: View, condition: Condition): boolean {
  const { name } = condition;
  const { choice, scopes, log } = view;
  switch (condition.test) {
    case "offered":
      return choice?.options.some(({ action }) => action.type === "do" && action.action === name) ?? false;
    case "refused":
      return choice?.refusals.some(({ action }) => action === name) ?? false;
    case "asked": {
      const places = placesByRules.get(rules) ?? choicePlaces(rules);
      placesByRules.set(rules, places);
      return places.get(name)?.some((place) => formatPlace(place) === choice?.site) ?? false;
    }
    case "after":
      return log.some((event) => event.type === "verb" && namesVerb(name, event.verb));
    case "during":
      return scopes[name]?.open ?? false;
    case "filled":
      return (zoneNamed(view, name)?.zone.entities.length ?? 0) > 0;
    case "reached":
      return (scopes[name]?.count ?? 0) >= condition.count;
  }
}

/** The tips whose moment this is, in the game's order. There are none unless the player must act. */
export function dueTips(rules: Rules, view: View, seen: readonly string[]): Tip[] {
  if (view.choice === undefined) return [];
  return rules.about.tutorial.filter(
    ({ id, when }) => !seen.includes(id) && when.every((each) => holds(rules, view, each)),
  );
}
