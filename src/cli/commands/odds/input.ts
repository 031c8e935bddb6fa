// The deck and the groups of cards that `odds` is asked about: plain numbers, or a game's own.
import type { CompiledGame } from "../../../engine/api.types.ts";
import { createRandom, OptionError } from "../../../engine/index.ts";
import { formatCount } from "../../../lab/format.ts";
import { sizeOf } from "../../../lab/odds/counting.ts";
import { broughtDeck, type DrawDeck, startingDeck } from "../../../lab/odds/game-deck.ts";
import type { Lot } from "../../../lab/odds/odds.types.ts";
import { lotsOf, selectCards } from "../../../lab/odds/selectors.ts";
import { createDeckRules } from "../../../lang/decks/index.ts";
import { DeckInput } from "../../deck-input.ts";
import { openGame } from "../../load.ts";
import type { Params } from "../../options.ts";

/** A number of copies, or a selector. */
export type Cards = number | string;

export interface DeckOptions {
  readonly deck?: string;
  readonly draw?: number;
  readonly set?: Params;
}

export interface Drawing {
  readonly lots: readonly Lot[];
  readonly hand: number;
  /** Which deck it is, to follow its size in a sentence. */
  readonly source: string;
}

export function plainDrawing(groups: readonly Cards[], { deck, draw, set }: DeckOptions): Drawing {
  const copies = groups.filter((cards) => typeof cards === "number");
  if (copies.length < groups.length || set) throw new OptionError(`${set ? "--set" : "--cards"} needs a game`);
  if (deck === undefined || draw === undefined || copies.length === 0) {
    throw new OptionError("give --deck, --copies and --draw, or a game and --cards");
  }
  if (!/^\d+$/.test(deck)) throw new OptionError(`with no game, --deck is a number of cards, not "${deck}"`);
  const lots = copies.map((count, need) => ({ count, groups: 1 << need }));
  const others = Number(deck) - sizeOf(lots);
  if (others < 0) {
    const held = formatCount(sizeOf(lots), "copy", "copies");
    throw new OptionError(`a deck of ${formatCount(Number(deck), "card")} cannot hold ${held}`);
  }
  return { lots: [...lots, { count: others, groups: 0 }], hand: draw, source: "" };
}

async function deckOf(game: CompiledGame, { deck: name, set }: DeckOptions): Promise<DrawDeck & { source: string }> {
  if (name === undefined && !createDeckRules(game.rules, game.rules.params)) {
    const deck = startingDeck(game, set);
    if (deck) return { ...deck, source: "the starting deck" };
    throw new OptionError(
      `no card is drawn from a hidden pile as "${game.id}" begins; use --deck, --copies and --draw with no game`,
    );
  }
  const input = new DeckInput(game, set);
  const { rules } = input;
  if (name === undefined) {
    const [ready] = rules.ready;
    const deck = ready?.deck ?? rules.standard(createRandom("odds", "deck"));
    return { ...broughtDeck(rules, deck), source: ready?.id ?? "a random legal deck" };
  }
  const verdict = await input.readAny(name);
  return { ...broughtDeck(rules, verdict.deck), source: verdict.source };
}

export async function gameDrawing(
  gameIdOrFolder: string,
  groups: readonly Cards[],
  options: DeckOptions,
): Promise<Drawing> {
  const selectors = groups.filter((cards) => typeof cards === "string");
  if (selectors.length < groups.length || selectors.length === 0) {
    throw new OptionError("with a game, name the cards with --cards, and leave out --copies");
  }
  const game = await openGame(gameIdOrFolder);
  const { cards, hand, source } = await deckOf(game, options);
  const selected = selectors.map((selector) => selectCards(game, selector, options.set));
  return { lots: lotsOf(cards, selected), hand: options.draw ?? hand, source: ` (${source})` };
}
