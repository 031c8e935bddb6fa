// The cards that players bring. They are in their zones before the first rule runs.
import type { Deck, DeckRules } from "../../lang/decks/decks.types.ts";
import { create } from "./entities.ts";
import { program } from "./program.ts";
import { createRandom } from "./random.ts";
import { playerAt } from "./seats.ts";
import { ON_TOP } from "./zones.ts";

export interface Decks {
  readonly rules: DeckRules;
  /** By seat. Each is legal. */
  readonly given: readonly (Deck | "random" | null)[];
}

/** In the order of the sheets, so that the order in which a list was typed changes nothing. */
export function bringDecks({ rules, given }: Decks, seed: string, players: number): void {
  for (let seat = 0; seat < players; seat++) {
    const wanted = given[seat];
    const chance = createRandom(seed, `deck list ${seat}`);
    const deck = wanted === "random" ? rules.random(chance) : (wanted ?? rules.standard(chance));
    for (const { zone, cards } of rules.parts) {
      const home = playerAt(seat) + program.zones.get(zone).offset;
      for (const card of cards) {
        const copies = Object.hasOwn(deck, card) ? (deck[card] ?? 0) : 0;
        for (let made = 0; made < copies; made++) create(program.definitions.get(card).index, home, ON_TOP, 0, 0);
      }
    }
  }
}
