import type { Rules } from "../rules/rules.ts";
import { writeCode } from "./code.ts";
import type { DeckRules } from "./decks.types.ts";
import { type Settled, settleDecks } from "./legal-decks.ts";
import { CardNames } from "./lists/card-names.ts";
import { readList } from "./lists/read.ts";
import { writeList } from "./lists/write.ts";

const made = new WeakMap<Settled, DeckRules>();

function withLists({ legal, format, wordsIn }: Settled): DeckRules {
  let cardNames: CardNames | undefined;
  const names = (): CardNames => {
    cardNames ??= new CardNames(format);
    return cardNames;
  };
  return {
    ...legal,
    read: (text, language) => readList(format, names(), wordsIn(language), text),
    write: (deck, language) => writeList(format, names(), wordsIn(language), deck),
    code: (deck) => writeCode(format.rules, deck),
  };
}

/** Undefined where players bring no deck. `params` has every param of the game. */
export function createDeckRules(rules: Rules, params: Readonly<Record<string, number>>): DeckRules | undefined {
  const settled = settleDecks(rules, params);
  if (settled === undefined) return undefined;
  const deckRules = made.get(settled) ?? withLists(settled);
  made.set(settled, deckRules);
  return deckRules;
}
