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

/** In the order of the sheets, so that the order in which a list was typed changes nothing. */
export function bringDecks({ rules, given }: Decks, seed: string, players: number, listed?: ListedDeck): void {
  for (let seat = 0; seat < players; seat++) {
    if (listed?.seat === seat) {
      for (const card of listed.cards)
        bring(card, seat, rules.parts.find(({ cards }) => cards.includes(card))?.zone ?? "");
      continue;
    }
    const wanted = given[seat];
    const chance = createRandom(seed, `deck list ${seat}`);
    const deck = wanted === "random" ? rules.random(chance) : (wanted ?? rules.standard(chance));
    for (const { zone, cards } of rules.parts) {
      for (const card of cards) if (Object.hasOwn(deck, card)) bring(card, seat, zone, deck[card] ?? 0);
    }
  }
}
