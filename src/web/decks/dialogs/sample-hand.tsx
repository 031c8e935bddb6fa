import { type ReactNode, useState } from "react";
import type { Deck } from "../../../lang/decks/decks.types.ts";
import { drawHand } from "../deck.ts";
import { Face } from "../enlarged.tsx";
import { freshChance } from "../use-draft.ts";
import { useWorkshop } from "../workshop.ts";

export function SampleHand({ deck }: { readonly deck: Deck }): ReactNode {
  const { rules, catalog, words } = useWorkshop();
  const draw = (): string[] => drawHand(deck, rules.parts[0]?.cards ?? [], rules.sampleHand, freshChance());
  const [hand, setHand] = useState(draw);
  const entries = hand.flatMap((card) => catalog.find(({ id }) => id === card) ?? []);
  if (entries.length === 0) return <p>{words.nothingToDraw}</p>;
  return (
    <>
      <ul className="deck-hand">
        {entries.map((entry, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a hand can hold two of a card
          <li key={place}>
            <Face entry={entry} />
          </li>
        ))}
      </ul>
      <output className="visually-hidden">{entries.map(({ name }) => name).join(", ")}</output>
      <button type="button" className="button primary deck-confirm" onClick={() => setHand(draw())}>
        {words.redraw}
      </button>
    </>
  );
}
