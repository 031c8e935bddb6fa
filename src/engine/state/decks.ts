// The cards that players bring. They are in their zones before the first rule runs.

import type { Deck, LegalDecks } from "../../lang/decks/decks.types.ts";
import type { ListedDeck } from "../api.types.ts";
import { create } from "./entities.ts";
import { program } from "./program.ts";
import { createRandom } from "./random.ts";
import { playerAt } from "./seats.ts";
import { ON_TOP } from "./zones.ts";

export interface Decks {
  readonly rules: LegalDecks;
  /** By seat. Each is legal. */
  readonly given: readonly (Deck | "random" | null)[];
}

function bring(card: string, seat: number, zone: string, copies: number = 1): void {
  const { index } = program.definitions.get(card);
  const place = playerAt(seat) + program.zones.get(zone).offset;
  for (let made = 0; made < copies; made++) create(index, place, ON_TOP, 0, 0);
}

/** The decks of one match. */
interface Brought {
  readonly bySeat: readonly (Deck | ListedDeck["cards"])[];
  /** The same for matches with the same decks. Undefined where one was made for this match alone. */
  readonly key: string | undefined;
}

const isListed = (deck: Brought["bySeat"][number]): deck is ListedDeck["cards"] => Array.isArray(deck);

export function pickDecks({ rules, given }: Decks, seed: string, players: number, listed?: ListedDeck): Brought {
  const bySeat = Array.from({ length: players }, (_, seat) => {
    if (listed?.seat === seat) return listed.cards;
    const wanted = given[seat];
    const chance = createRandom(seed, `deck list ${seat}`);
    return wanted === "random" ? rules.random(chance) : (wanted ?? rules.standard(chance));
  });
  const names = bySeat.map((deck, seat) =>
    deck === given[seat] ? "given" : rules.ready.findIndex((ready) => ready.deck === deck),
  );
  return { bySeat, key: names.includes(-1) ? undefined : names.join() };
}

/** In the order of the sheets, so that the order in which a list was typed changes nothing. */
export function bringDecks({ rules: { parts } }: Decks, { bySeat }: Brought): void {
  for (const [seat, deck] of bySeat.entries()) {
    if (isListed(deck)) {
      for (const card of deck) bring(card, seat, parts.find(({ cards }) => cards.includes(card))?.zone ?? "");
      continue;
    }
    for (const { zone, cards } of parts) {
      for (const card of cards) if (Object.hasOwn(deck, card)) bring(card, seat, zone, deck[card] ?? 0);
    }
  }
}
