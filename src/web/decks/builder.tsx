import { type ReactNode, useMemo } from "react";
import type { DeckRules } from "../../lang/decks/decks.types.ts";
import { useSettings } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { NoMatch } from "../table/no-match.tsx";
import { Bench, type BenchProps } from "./bench.tsx";
import { createCatalog } from "./catalog.ts";
import { deckStorage } from "./storage.ts";
import { useDeckWords } from "./words.ts";
import { type Workshop, WorkshopContext } from "./workshop.ts";

interface BuilderProps extends BenchProps {
  readonly gameId: string;
  readonly rules: DeckRules;
  /** Whose draft is remembered: each player at one screen has their own. */
  readonly slot: number;
  /** The coming match's params, for printed numbers that follow one. Default: the game's own. */
  readonly params?: Readonly<Record<string, number>>;
}

/** Where a player makes the deck that they bring to a match. */
export function DeckBuilder({ gameId, rules, slot, params: given, ...bench }: BuilderProps): ReactNode {
  const kit = useKit();
  const { language } = useSettings();
  const words = useDeckWords();
  const params = given ?? kit.rules.params;
  const workshop = useMemo((): Workshop => {
    const catalog = createCatalog(kit, rules, params);
    return { gameId, slot, rules, catalog, language, storage: deckStorage(gameId), words };
  }, [kit, gameId, slot, rules, params, language, words]);
  if (rules.mistakes.length > 0) {
    return (
      <main className="load-error">
        <h1>{words.noLegalDeck}</h1>
        <pre>{rules.mistakes.join("\n")}</pre>
        <button type="button" className="button" onClick={bench.onBack}>
          {words.back}
        </button>
      </main>
    );
  }
  return (
    <WorkshopContext value={workshop}>
      <NoMatch params={params}>
        <Bench key={slot} {...bench} />
      </NoMatch>
    </WorkshopContext>
  );
}
