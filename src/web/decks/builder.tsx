import type { ReactNode } from "react";
import type { Deck, DeckRules } from "../../lang/decks/decks.types.ts";

interface BuilderProps {
  readonly gameId: string;
  readonly rules: DeckRules;
  readonly heading: string;
  /** Whose draft is remembered: each player at one screen has their own. */
  readonly slot: number;
  readonly onPlay: (deck: Deck) => void;
  readonly onBack: () => void;
}

/** Where a player makes the deck that they bring to a match. */
export function DeckBuilder({ rules, heading, onPlay, onBack }: BuilderProps): ReactNode {
  return (
    <main>
      <h1>{heading}</h1>
      <button type="button" onClick={onBack}>
        Back
      </button>
      <button
        type="button"
        onClick={() => onPlay(rules.standard({ below: (bound) => Math.floor(Math.random() * bound) }))}
      >
        Play
      </button>
    </main>
  );
}
