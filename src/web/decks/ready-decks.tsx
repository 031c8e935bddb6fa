import type { ReactNode } from "react";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { Portrait } from "../table/cards/card-face.tsx";
import { useKit } from "../table/kit.ts";
import { Glyph } from "../ui/glyph.tsx";
import { countOf, sameDeck } from "./deck.ts";
import type { Drafting } from "./use-draft.ts";
import { useWorkshop } from "./workshop.ts";

interface ReadyDecksProps {
  readonly drafting: Drafting;
  /** At first. The player can fold and unfold them. */
  readonly open: boolean;
}

export function ReadyDecks({ drafting, open }: ReadyDecksProps): ReactNode {
  const { rules, catalog, words } = useWorkshop();
  const { wording, art } = useKit();
  if (rules.ready.length === 0) return null;

  /** A deck is pictured by the last and dearest of the cards that fewest other decks have. */
  function coverOf(deck: Deck): string | undefined {
    const sharers = (card: string): number => rules.ready.filter((other) => countOf(other.deck, card) > 0).length;
    const cards = catalog.map(({ id }) => id).filter((id) => countOf(deck, id) > 0);
    return cards.sort((one, other) => sharers(other) - sharers(one)).at(-1);
  }

  return (
    <details className="deck-ready" open={open}>
      <summary className="deck-rule">
        {words.readyDecks}
        <Glyph name="back" />
      </summary>
      <ul className="deck-shelf">
        {rules.ready.map(({ id, name, about, deck }) => {
          const cover = coverOf(deck);
          const chosen = sameDeck(deck, drafting.now.deck);
          return (
            <li key={id}>
              <button
                type="button"
                aria-pressed={chosen}
                style={{ "--tint": cover && art(cover).color }}
                onClick={() => drafting.replace({ deck }, words.opened(wording.text(name)))}
              >
                <span className="deck-cover">
                  {cover !== undefined && <Portrait definition={cover} />}
                  {chosen && <Glyph name="check" />}
                </span>
                <strong>{wording.text(name)}</strong> <span className="deck-plan">{wording.text(about)}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
