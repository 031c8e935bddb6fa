import type { Place } from "../problems.ts";
import type { Rules } from "./rules.ts";
import { walk } from "./walk.ts";

/** By the name that each `choose` binds: the places of those steps. */
export function choicePlaces(rules: Rules): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  walk(rules.routines, {
    step(step) {
      if (step.do === "choose" && !places.get(step.local.name)?.push(step.at)) places.set(step.local.name, [step.at]);
    },
  });
  return places;
}
