import type { Definition, Effect } from "./rules.ts";

/** Its own effect, if it has one, then its abilities. */
export function effectsOf({ effect, abilities }: Definition): readonly Effect[] {
  return effect ? [effect, ...abilities] : abilities;
}

/** One of its abilities, or with no index its own effect. */
export function effectAt(definition: Definition | undefined, ability: number | undefined): Effect | undefined {
  return ability === undefined ? definition?.effect : definition?.abilities[ability];
}
