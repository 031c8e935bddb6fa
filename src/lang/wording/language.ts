// One human language: its phrases and its grammar, all of which are data.

import type { About } from "../about.types.ts";
import { numberFormat } from "../numbers.ts";
import { type Clause, capitalised, GAP, NUMBER_MARKS, type Phrase, type Slots } from "./phrase.ts";
import en from "./phrases/en.json" with { type: "json" };
import es from "./phrases/es.json" with { type: "json" };
import { Template } from "./template.ts";

export type PhraseKey = keyof typeof en;

export const BUILT_IN_PHRASES: Readonly<Record<string, Readonly<Record<PhraseKey, string>>>> = { en, es };

export class Language {
  readonly code: string;
  /** The language itself, then those that stand in for it. */
  private readonly fallbacks: readonly string[];
  private readonly phrases: ReadonlyMap<string, string>;
  private readonly templates = new Map<string, Template>();
  private readonly numbers: (value: number) => string;

  constructor(about: About, wanted: string) {
    const [first] = about.languages;
    this.code = [wanted, first].find(isLanguageCode) ?? "en";
    this.fallbacks = [...new Set([this.code, first, "en"].flatMap((code) => [code, code.replace(/-.*/, "")]))];
    const tables = this.fallbacks.toReversed().flatMap((code) => [BUILT_IN_PHRASES[code], about.phrases[code]]);
    this.phrases = new Map(tables.flatMap((table) => Object.entries(table ?? {})));
    this.numbers = numberFormat(this.code, { useGrouping: false, maximumFractionDigits: 4 });
  }

  pick<Value>(byLanguage: Readonly<Record<string, Value>>): Value | undefined {
    return (
      this.fallbacks.map((code) => byLanguage[code]).find((value) => value !== undefined) ??
      Object.values(byLanguage)[0]
    );
  }

  /** A phrase that only a game supplies. */
  extra(key: string): string | undefined {
    return this.phrases.get(key);
  }

  template(source: string): Template {
    const template = this.templates.get(source) ?? new Template(source, this.code);
    this.templates.set(source, template);
    return template;
  }

  say(key: PhraseKey, slots: Slots = {}): string {
    return this.template(this.phrases.get(key) ?? "").format(slots);
  }

  number(value: number, trend: "same" | "up" | "down" = "same"): Phrase {
    const digits = this.numbers(value).replace("-", "−");
    return { text: NUMBER_MARKS[trend] + digits + NUMBER_MARKS.end, traits: [], value };
  }

  list(key: "list.and" | "list.or", items: readonly string[]): string {
    const last = items.at(-1) ?? "";
    return items.length < 2 ? last : this.say(key, { first: items.slice(0, -1).join(", "), last });
  }

  /** Several clauses as the body of one sentence. */
  sequence(clauses: readonly Clause[]): Clause {
    const [head = { text: this.say("step.nothing") }, ...tail] = clauses;
    return tail.reduce((first, next) => {
      const text = this.say(first.open ? "list.afterwards" : "list.then", { first: first.text, last: next.text });
      return { text, open: first.open === true || next.open === true };
    }, head);
  }

  /** Closes the gaps of omitted numbers, and makes contractions such as "al" and "del". */
  tidy(text: string): string {
    let tidied = text;
    for (const word of this.rules("grammar.afterNumber")) tidied = tidied.replaceAll(`${GAP} ${word} `, "");
    tidied = ` ${tidied
      .replaceAll(GAP, "")
      .replace(/ +/g, " ")
      .replace(/ (?=,|$)/g, "")}`;
    for (const rule of this.rules("grammar.contractions")) {
      const [from = "", to] = rule.split(">");
      const end = from.endsWith("*") ? "" : " ";
      tidied = tidied.replaceAll(` ${from.replace(/\*$/, "")}${end}`, () => ` ${to}${end}`);
    }
    return tidied.trim();
  }

  sentence(text: string): string {
    const tidied = capitalised(this.tidy(text));
    return /[.!?]$/.test(tidied) ? tidied : this.say("sentence", { text: tidied });
  }

  /** Swaps a word's ending by the first rule that fits it. A rule is written `old>new`. */
  inflect(key: "grammar.plural" | "grammar.gender" | "grammar.you" | "grammar.third", word: string): string {
    const [from = "", to = ""] =
      this.rules(key)
        .map((rule) => rule.split(">"))
        .find(([ending]) => word.endsWith(ending ?? "")) ?? [];
    return word.slice(0, word.length - from.length) + to;
  }

  /** A guess, for a noun that gives no plural. The words from a preposition on never change. */
  plural(noun: string): string {
    const words = noun.split(" ");
    const stop = words.findIndex((word, index) => index > 0 && this.rules("grammar.prepositions").includes(word));
    const end = stop < 0 ? words.length : stop;
    const start = this.rules("grammar.pluralWords").includes("all") ? 0 : end - 1;
    return words
      .map((word, index) => (index >= start && index < end ? this.inflect("grammar.plural", word) : word))
      .join(" ");
  }

  /** A guess, for a noun that gives no gender. */
  gender(noun: string): string {
    return this.inflect("grammar.gender", noun.replace(/ .*/, "")).slice(-1);
  }

  private rules(key: PhraseKey): string[] {
    return (this.phrases.get(key) ?? "").split(/\s*,\s*/).filter((rule) => rule !== "");
  }
}

export function isLanguageCode(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code).length === 1;
  } catch {
    return false;
  }
}
