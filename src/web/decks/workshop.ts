import { createContext } from "react";
import type { DeckRules } from "../../lang/decks/decks.types.ts";
import { useProvided } from "../ui/use-provided.ts";
import type { Entry } from "./catalog.ts";
import type { DeckStorage } from "./storage.ts";
import type { DeckWords } from "./words.ts";

/** What every piece of the builder shares. The deck is not here, so that an edit redraws only the card that changed. */
export interface Workshop {
  readonly gameId: string;
  readonly slot: number;
  readonly rules: DeckRules;
  readonly catalog: readonly Entry[];
  readonly storage: DeckStorage;
  readonly words: DeckWords;
  readonly language: string;
}

export const WorkshopContext = createContext<Workshop | undefined>(undefined);

export function useWorkshop(): Workshop {
  return useProvided(WorkshopContext);
}

/** What can be done to one card, wherever it is drawn. Each function stays the same while the deck changes. */
export interface CardActions {
  adjust(card: string, by: number): void;
  enlarge(entry: Entry): void;
  hover(hovered: { readonly entry: Entry; readonly element: HTMLElement } | undefined): void;
}
