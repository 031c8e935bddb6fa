import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { CompiledGame } from "../../engine/api.types.ts";
import { createRandom } from "../../engine/index.ts";
import { broughtDeck, type DrawDeck, startingDeck } from "../../lab/odds/game-deck.ts";
import type { Deck, DeckRules } from "../../lang/decks/decks.types.ts";
import { createDeckRules } from "../../lang/decks/index.ts";
import { settleParams } from "../../lang/params.ts";
import type { Params } from "../match/setup.ts";
import { withWordList } from "../match/word-lists.ts";
import { messageOf } from "../message-of.ts";
import { useWords } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { NoMatch } from "../table/no-match.tsx";
import { TitledDialog } from "../ui/dialog.tsx";
import { Simulator } from "./simulator.tsx";
import { useOddsWords } from "./words.ts";
import "./odds.css";

export interface OddsPageProps {
  /** A game under its options, or a deck that is being built. */
  readonly source:
    | { readonly game: CompiledGame; readonly params: Params }
    | { readonly rules: DeckRules; readonly deck: Deck };
  onClose(): void;
}

/** Where players bring no deck, a hand is most often drawn anew each turn. */
function Starting({ game, params }: { readonly game: CompiledGame; readonly params: Params }): ReactNode {
  const { loading } = useWords();
  const [found, setFound] = useState<{ readonly deck?: DrawDeck | undefined; readonly error?: string }>();
  useEffect(() => {
    withWordList(
      () => startingDeck(game, params),
      () => undefined,
    ).then(
      (deck) => setFound({ deck }),
      (error: unknown) => setFound({ error: messageOf(error) }),
    );
  }, [game, params]);
  if (found === undefined) return <output className="odds-message">{loading}</output>;
  if (found.error !== undefined) return <pre>{found.error}</pre>;
  return <Simulator deck={found.deck ?? { cards: {}, hand: 0 }} perTurn={found.deck?.hand ?? 1} />;
}

function Brought({ rules, deck }: { readonly rules: DeckRules; readonly deck: Deck }): ReactNode {
  return <Simulator deck={useMemo(() => broughtDeck(rules, deck), [rules, deck])} perTurn={1} />;
}

function Ready({ rules }: { readonly rules: DeckRules }): ReactNode {
  const { wording } = useKit();
  const words = useOddsWords();
  const [index, setIndex] = useState(0);
  const deck = useMemo(() => rules.ready[index]?.deck ?? rules.standard(createRandom("odds", "deck")), [rules, index]);
  return (
    <>
      {rules.ready.length > 0 && (
        <label className="odds-deck">
          {words.deck}
          <select value={index} onChange={(event) => setIndex(Number(event.target.value))}>
            {rules.ready.map(({ id, name }, at) => (
              <option key={id} value={at}>
                {wording.text(name) || id}
              </option>
            ))}
          </select>
        </label>
      )}
      <Brought key={index} rules={rules} deck={deck} />
    </>
  );
}

function OfGame({ game, params }: { readonly game: CompiledGame; readonly params: Params }): ReactNode {
  const settled = useMemo(() => settleParams(game.rules, params).params, [game, params]);
  const rules = useMemo(() => createDeckRules(game.rules, settled), [game, settled]);
  if (rules && rules.mistakes.length > 0) return <pre>{rules.mistakes.join("\n")}</pre>;
  return (
    <NoMatch params={settled}>{rules ? <Ready rules={rules} /> : <Starting game={game} params={params} />}</NoMatch>
  );
}

/** It covers the screen that opened it, which keeps its state. */
export function OddsPage({ source, onClose }: OddsPageProps): ReactNode {
  const words = useWords();
  return (
    <TitledDialog className="odds-page" title={words.simulator} onClose={onClose}>
      <div className="odds-body">{"game" in source ? <OfGame {...source} /> : <Brought {...source} />}</div>
    </TitledDialog>
  );
}
