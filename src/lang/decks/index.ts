import type { Sources } from "../declarations.ts";
import type { Problem } from "../problems.ts";
import type { Rules } from "../rules/rules.ts";
import type { DeckRules } from "./decks.types.ts";

/** Undefined where players bring no deck. `params` has every param of the game. */
export function createDeckRules(_rules: Rules, _params: Readonly<Record<string, number>>): DeckRules | undefined {
  return undefined;
}

/** The mistakes in a game's `decks:` section. */
export function checkDecks(_rules: Rules, _sources: Sources): Problem[] {
  return [];
}
