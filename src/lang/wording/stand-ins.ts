// What stands for a name or a text that a game does not give.
import { BUILT_IN_PHRASES } from "./language.ts";
import { capitalised, humanised } from "./phrase.ts";

/** Kinds, zones, stats and scopes that a game may use without naming them. */
const ENGINE_NOUNS = ["player", "play", "table", "players", "limbo", "pending", "paid", "turn"] as const;

export function engineNoun(id: string): (typeof ENGINE_NOUNS)[number] | undefined {
  return ENGINE_NOUNS.find((name) => name === id);
}

export function nounFromId(id: string, language: string): string {
  const own = engineNoun(id);
  return (own && BUILT_IN_PHRASES[language.replace(/-.*/, "")]?.[`noun.${own}`]) ?? humanised(id);
}

export const titleFromId = (id: string): string => capitalised(humanised(id));

export function textFromPattern(pattern: string): string {
  return pattern.replace(/\{[^}]*\}|_/g, (part) => (part === "_" ? " " : part));
}
