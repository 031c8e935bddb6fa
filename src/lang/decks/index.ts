import type { Rules } from "../rules/rules.ts";
import { impossibilities } from "./check.ts";
import { writeCode } from "./code.ts";
import type { DeckRules } from "./decks.types.ts";
import { settleFormat } from "./format.ts";
import { checkDeck } from "./legality.ts";
import { CardNames } from "./lists/card-names.ts";
import { readList } from "./lists/read.ts";
import { writeList } from "./lists/write.ts";
import { RandomDecks } from "./random.ts";
import type { DeckSection } from "./schema.ts";
import { Words } from "./words.ts";

export { checkDecks } from "./check.ts";

type Params = Readonly<Record<string, number>>;

const SAMPLE_HAND = 5;

/** Every match asks for its deck rules, and nearly always under the params of the one before. */
const latest = new WeakMap<Rules, { readonly key: string; readonly made: DeckRules }>();

function make(rules: Rules, section: DeckSection, params: Params): DeckRules {
  const { format, mistakes: unsound } = settleFormat(rules, section, params);
  const random = new RandomDecks(format);
  const mistakes = (unsound.length > 0 ? unsound : impossibilities(format, random)).map(({ message }) => message);
  const spoken = new Map<string, Words>();
  const wordsIn = (language = rules.about.languages[0]): Words => {
    const words = spoken.get(language) ?? new Words(rules, language);
    spoken.set(language, words);
    return words;
  };
  let cardNames: CardNames | undefined;
  const names = (): CardNames => {
    cardNames ??= new CardNames(format);
    return cardNames;
  };
  const ready = format.ready.filter(({ deck }) => checkDeck(format, wordsIn(), deck).length === 0);
  const standards = section.standard === "ready" ? ready : [];
  return {
    parts: format.parts,
    ready,
    mistakes: [...new Set(mistakes)],
    curve: format.curve,
    sampleHand: section.sampleHand ?? SAMPLE_HAND,
    copies: (card) => format.cards.get(card)?.copies ?? 0,
    check: (deck, language) => checkDeck(format, wordsIn(language), deck),
    random: (chance, begun) => random.make(chance, begun),
    standard: (chance) =>
      (standards.length > 0 ? standards[chance.below(standards.length)]?.deck : undefined) ?? random.make(chance),
    read: (text, language) => readList(format, names(), wordsIn(language), text),
    write: (deck, language) => writeList(format, names(), wordsIn(language), deck),
    code: (deck) => writeCode(rules, deck),
  };
}

/** Undefined where players bring no deck. `params` has every param of the game. */
export function createDeckRules(rules: Rules, params: Params): DeckRules | undefined {
  const section = rules.about.decks;
  if (!section?.parts || Object.keys(section.parts).length === 0) return undefined;
  const key = JSON.stringify(params);
  const known = latest.get(rules);
  if (known?.key === key) return known.made;
  const made = make(rules, section, params);
  latest.set(rules, { key, made });
  return made;
}
