// Every word that a rule of one game can use, for colour, completion and help.
import type { Place } from "../../../lang/problems.ts";
import type { Named, Rules } from "../../../lang/rules/rules.ts";
import { createWording } from "../../../lang/wording/wording.ts";
import type { NameGroup } from "../../../lang/wording/wording.types.ts";
import { inLanguage, type Language } from "../../words/languages.ts";
import { JOINERS, OPENERS, TERMS } from "./keyword-help.ts";

export type Sort = "step" | "term" | "verb" | "value" | "param" | NameGroup;

export interface Term {
  readonly sort: Sort;
  /** The word that it starts with, in lower case. */
  readonly word: string;
  /** As it is written, with any slots. */
  readonly label: string;
  readonly at?: Place;
  about(): string;
}

export interface Glossary {
  readonly terms: readonly Term[];
  readonly byWord: ReadonlyMap<string, readonly Term[]>;
}

function termsOf(rules: Rules, language: Language): Term[] {
  const wording = createWording(rules, language);
  const term = (sort: Sort, label: string, about: () => string, at?: Place): Term => {
    const word = label.split(" ")[0]?.toLowerCase() ?? "";
    return { sort, word, label, about, ...(at && { at }) };
  };
  const named = (group: NameGroup, all: readonly Named[]): Term[] =>
    all.map(({ id }) => term(group, id, () => wording.reminder(group, id) ?? wording.name(group, id)));
  const cards = rules.definitions.filter(({ listed }) => listed);
  return [
    ...rules.verbs.map(({ id, look, at }) =>
      term("verb", id, () => inLanguage(look.text, language).replace(/[[\]]/g, ""), at),
    ),
    ...rules.values.map(({ id, text }) => term("value", id, () => inLanguage(text, language))),
    ...named("stat", rules.stats),
    ...named("zone", rules.zones),
    ...named("tag", rules.tags),
    ...named("kind", rules.kinds),
    ...named("scope", rules.scopes),
    ...named("action", rules.actions),
    ...Object.entries(rules.params).map(([id, value]) => term("param", id, () => `= ${value}`)),
    ...cards.map(({ id, at }) =>
      term(
        "definition",
        id,
        () => [wording.name("definition", id), wording.plainCard(id)].filter(Boolean).join(": "),
        at,
      ),
    ),
  ];
}

let last: { readonly rules: Rules | undefined; readonly language: Language; readonly glossary: Glossary } | undefined;

/** With no rules, it has only the language's own words. */
export function glossaryOf(rules: Rules | undefined, language: Language): Glossary {
  if (last !== undefined && last.rules === rules && last.language === language) return last.glossary;
  const own = (sort: Sort, helps: typeof TERMS): Term[] =>
    Object.entries(helps).map(([word, [label, en, es]]) => ({
      sort,
      word,
      label,
      about: () => ({ en, es })[language],
    }));
  const terms = [...own("step", OPENERS), ...own("term", TERMS), ...(rules ? termsOf(rules, language) : [])];
  const byWord = new Map<string, Term[]>();
  for (const term of terms) if (!byWord.get(term.word)?.push(term)) byWord.set(term.word, [term]);
  last = { rules, language, glossary: { terms, byWord } };
  return last.glossary;
}

export const isOpener = ({ sort }: Term): boolean => sort === "verb" || sort === "step";

/** Whether a step, or the verb that a trigger waits for, can start after this text. */
export function opensStep(before: string): boolean {
  return /(^|[,;]|\b(after|before|instead of|times|costs|may|try|can|either|or|otherwise))\s*$/i.test(before);
}

export type Hue = "key" | "comment" | "prose" | "number" | "word" | "verb" | "name";

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly hue: Hue;
}

/** The meanings that a word can have where it stands, the likeliest first. */
export function meaningsOf({ byWord }: Glossary, word: string, before: string): readonly Term[] {
  const all = byWord.get(word.toLowerCase()) ?? [];
  const fitting = all.filter((term) => isOpener(term) === opensStep(before));
  return fitting.length > 0 ? fitting : all;
}

/** The colours of one line of a rule. */
export function ruleSpans(line: string, glossary: Glossary): Span[] {
  return [...line.matchAll(/(#.*)|(\d+(?:\.\d+)?(?![\p{L}_]))|[\p{L}\d_]+/gu)].flatMap((found): Span[] => {
    const [word, comment, number] = found;
    const sort = meaningsOf(glossary, word, line.slice(Math.max(0, found.index - 24), found.index))[0]?.sort;
    const isOwn = sort === "step" || sort === "term" || JOINERS.has(word.toLowerCase());
    const hue = comment ? "comment" : number ? "number" : isOwn ? "word" : sort === "verb" ? sort : sort && "name";
    return hue === undefined ? [] : [{ from: found.index, to: found.index + word.length, hue }];
  });
}
