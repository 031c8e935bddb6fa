// Names that a section uses, and that can be looked up only once the rules have been checked.
import { type Place, type Problem, unknownName } from "../problems.ts";
import { choicePlaces } from "../rules/choices.ts";
import type { Rules } from "../rules/rules.ts";
import { namesVerb } from "../rules/verb-names.ts";
import type { Entry } from "./entry.ts";

export type Subject = "zone" | "stat" | "scope" | "action" | "verb" | "choice" | "card" | "measure" | "option";

export interface Mention<What extends Subject = Subject> {
  readonly what: What;
  readonly name: string;
  readonly at: Place;
}

export function mentionIn<What extends Subject>(entry: Entry, key: string, what: What): Mention<What> | undefined {
  const name = entry.string(key);
  return name === undefined ? undefined : { what, name, at: entry.get(key)?.at ?? entry.at };
}

function namesOf(rules: Rules, { what, name }: Mention): string[] {
  if (what === "choice") return [...choicePlaces(rules).keys()];
  if (what === "verb") return rules.verbs.map(({ id }) => (namesVerb(name, id) ? name : id.replace(/ \{.*/, "")));
  const others = { card: rules.definitions, option: rules.about.options };
  return (what === "card" || what === "option" ? others[what] : rules[`${what}s`]).map(({ id }) => id);
}

function checkMentions(rules: Rules, mentions: readonly Mention[], severity: Problem["severity"]): Problem[] {
  return mentions.flatMap((mention) => {
    const known = namesOf(rules, mention);
    const { what, name, at } = mention;
    return known.includes(name) ? [] : [{ ...at, severity, message: unknownName(what, name, known) }];
  });
}

/** A tip that names what the game lacks is never shown, which is no reason to refuse the game. */
export function checkMentioned(rules: Rules): Problem[] {
  const { options, profile, tutorial } = rules.about;
  const sources = profile.records.flatMap(({ source }) => source ?? []);
  const portraits = options.flatMap(({ choices }) => choices.flatMap(({ card }) => card ?? []));
  const inTips = tutorial.flatMap(({ target, when }): readonly Mention[] => (target ? [target, ...when] : when));
  return [
    ...checkMentions(rules, [...portraits, ...sources, ...profile.unlocks.flatMap(({ cards }) => cards)], "error"),
    ...checkMentions(rules, inTips, "warning"),
  ];
}
