// What a match needs of a game's deck rules. Reading and writing lists is left to index.ts, which a table loads late.
import type { Rules } from "../rules/rules.ts";
import { impossibilities } from "./check.ts";
import type { LegalDecks } from "./decks.types.ts";
import { settleFormat } from "./format.ts";
import type { Format } from "./format.types.ts";
import { checkDeck } from "./legality.ts";
import { RandomDecks } from "./random.ts";
import type { DeckSection } from "./schema.ts";
import { Words } from "./words.ts";

type Params = Readonly<Record<string, number>>;

export interface Settled {
  readonly legal: LegalDecks;
  readonly format: Format;
  wordsIn(language?: string): Words;
}

const SAMPLE_HAND = 5;

/** Every match asks for its deck rules, and nearly always under the params of the one before. */
const latest = new WeakMap<Rules, { readonly key: string; readonly made: Settled }>();

function make(rules: Rules, section: DeckSection, params: Params): Settled {
  const { format, mistakes: unsound } = settleFormat(rules, section, params);
  const random = new RandomDecks(format);
  const mistakes = (unsound.length > 0 ? unsound : impossibilities(format, random)).map(({ message }) => message);
  const spoken = new Map<string, Words>();
  const wordsIn = (language = rules.about.languages[0]): Words => {
    const words = spoken.get(language) ?? new Words(rules, language);
    spoken.set(language, words);
    return words;
  };
  const ready = format.ready.filter(({ deck }) => checkDeck(format, wordsIn(), deck).length === 0);
  const standards = section.standard === "ready" ? ready : [];
  const legal: LegalDecks = {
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
  };
  return { legal, format, wordsIn };
}

/** Undefined where players bring no deck. `params` has every param of the game. */
export function settleDecks(rules: Rules, params: Params): Settled | undefined {
  const section = rules.about.decks;
  if (!section?.parts || Object.keys(section.parts).length === 0) return undefined;
  const key = JSON.stringify(params);
  const known = latest.get(rules);
  if (known?.key === key) return known.made;
  const made = make(rules, section, params);
  latest.set(rules, { key, made });
  return made;
}
