// Finds the ids that card text shows as they are, in a game that has other languages.
import type { Declarations, NameDeclaration } from "../declarations.ts";
import type { Place, Problem } from "../problems.ts";
import { Translations } from "../read/translations.ts";
import type { Named, Rules } from "../rules/rules.ts";
import { wordCard } from "./card.ts";
import { Language } from "./language.ts";
import { byId, Lexicon } from "./lexicon.ts";
import { engineNoun, textFromPattern } from "./stand-ins.ts";

interface Unnamed {
  readonly id: string;
  readonly at: Place;
  readonly field: "name" | "text";
}

// From Unicode's private use area, past the marks of numbers.
const markOf = (index: number): string => `\uE010${index}\uE011`;
const MARK = /\uE010(\d+)\uE011/g;

const isEmpty = (text: object): boolean => Object.keys(text).length === 0;

/** The same rules, with a numbered mark for each name and verb's text that is missing. */
function withMarks(rules: Rules, declared: Declarations): { marked: Rules; unnamed: Unnamed[] } {
  const [first] = rules.about.languages;
  const unnamed: Unnamed[] = [];
  const mark = (each: Unnamed): string => markOf(unnamed.push(each) - 1);
  const named = <Entry extends Named>(entries: readonly Entry[], places: readonly NameDeclaration[]): Entry[] =>
    entries.map((entry) => {
      const { id, look } = entry;
      const at = byId(places, id)?.at;
      if (!at || !isEmpty(look.name) || engineNoun(id)) return entry;
      return { ...entry, look: { ...look, name: { [first]: { one: mark({ id, at, field: "name" }) } } } };
    });
  const verbs = rules.verbs.map((verb) => {
    const { id, at, look } = verb;
    if (!isEmpty(look.text)) return verb;
    const text = `${textFromPattern(id)} ${mark({ id, at, field: "text" })}`;
    return { ...verb, look: { ...look, text: { [first]: text } } };
  });
  const marked = {
    ...rules,
    verbs,
    kinds: named(rules.kinds, declared.kinds),
    stats: named(rules.stats, [...declared.stats, ...declared.keywords]),
    zones: named(rules.zones, declared.zones),
    scopes: named(rules.scopes, declared.scopes),
    tags: named(rules.tags, declared.tags),
  };
  return { marked, unnamed };
}

/** Only wording the cards tells which names they show, so the game's templates must be sound. */
export function checkUnnamed(rules: Rules, declared: Declarations): Problem[] {
  const { languages } = rules.about;
  const [first, second] = languages;
  if (second === undefined) return [];
  const { marked, unnamed } = withMarks(rules, declared);
  if (unnamed.length === 0) return [];
  const lexicon = new Lexicon(marked, new Language(rules.about, second));
  const shown = new Set<number>();
  for (const definition of rules.definitions)
    for (const [, index] of wordCard(lexicon, definition, []).matchAll(MARK)) shown.add(Number(index));
  const translations = new Translations(languages);
  for (const { id, at, field } of unnamed.filter((_, index) => shown.has(index)))
    translations.expect({ [first]: id }, at, `the ${field} of "${id}"`);
  return translations.warnings();
}
