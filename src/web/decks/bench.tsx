import { type ReactNode, useMemo, useState } from "react";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { useKit } from "../table/kit.ts";
import { safeColor } from "../ui/theme.ts";
import { useMediaQuery } from "../ui/use-media-query.ts";
import { sameDeck } from "./deck.ts";
import { Curve, DeckList, PartSize } from "./deck-list.tsx";
import { DeckDialog, type Opened } from "./dialogs/deck-dialog.tsx";
import { Preview } from "./enlarged.tsx";
import { Header } from "./header.tsx";
import { Pool } from "./pool.tsx";
import { ReadyDecks } from "./ready-decks.tsx";
import { DeckTools, DialogTools } from "./tools.tsx";
import { useDraft } from "./use-draft.ts";
import { isError, StorageWarning, Toast, Verdict } from "./verdict.tsx";
import { type CardActions, useWorkshop } from "./workshop.ts";

/** Too narrow for the pool and the deck side by side. The style sheet follows `data-narrow`. */
const NARROW = "(max-width: 940px)";

export interface BenchProps {
  readonly heading: string;
  onPlay(deck: Deck): void;
  onBack(): void;
}

/** The builder's one screen: the pool, the deck, and the way to the match. */
export function Bench({ heading, onPlay, onBack }: BenchProps): ReactNode {
  const { rules, words, language } = useWorkshop();
  const kit = useKit();
  const narrow = useMediaQuery(NARROW);
  const drafting = useDraft();
  const [pane, showPane] = useState<"deck" | "cards">("deck");
  const [opened, open] = useState<Opened>();
  const [hovered, hover] = useState<Parameters<CardActions["hover"]>[0]>();
  const { adjust, now } = drafting;
  const { deck } = now;
  const actions = useMemo((): CardActions => ({ adjust, hover, enlarge: open }), [adjust]);
  const problems = useMemo(() => rules.check(deck, language), [rules, deck, language]);
  const ready = rules.ready.find((other) => sameDeck(other.deck, deck));
  const title = now.name ?? (ready ? kit.wording.text(ready.name) : words.ownDeck);
  // On a phone, the ready decks would push a deck of one's own off the screen.
  const [cameWithReady] = useState(ready !== undefined);
  const [mainPart] = rules.parts;
  const costColor = safeColor(kit.look("stat", rules.curve).color);

  return (
    <main className="deck-builder" data-narrow={narrow} data-pane={pane} style={{ "--cost": costColor }}>
      <Header heading={heading} drafting={drafting} onBack={onBack}>
        {!narrow && <DialogTools open={open} />}
      </Header>
      <StorageWarning />
      {narrow && (
        <div className="deck-panes">
          <button type="button" aria-pressed={pane === "deck"} onClick={() => showPane("deck")}>
            {words.deck} {mainPart && <PartSize part={mainPart} deck={deck} />}
          </button>
          <button type="button" aria-pressed={pane === "cards"} onClick={() => showPane("cards")}>
            {words.cards}
          </button>
        </div>
      )}
      <Pool deck={deck} actions={actions}>
        {!narrow && <ReadyDecks drafting={drafting} open />}
      </Pool>
      <section className="deck-side" aria-label={words.deck}>
        {narrow && <h2 className="visually-hidden">{words.deck}</h2>}
        {narrow && <ReadyDecks drafting={drafting} open={cameWithReady} />}
        <div className="deck-summary">
          <h2>{title}</h2>
          <Curve deck={deck} />
          <DeckTools drafting={drafting} />
          {narrow && <DialogTools open={open} />}
        </div>
        <DeckList deck={deck} actions={actions} />
      </section>
      <div className="deck-footer">
        <Toast drafting={drafting} />
        <Verdict problems={problems} room={narrow ? 1 : 3} onMore={() => open("reasons")} />
        <button
          type="button"
          className="button primary deck-play"
          data-legal={!problems.some(isError)}
          onClick={() => (problems.some(isError) ? open("reasons") : onPlay(deck))}
        >
          {words.play}
        </button>
      </div>
      {hovered !== undefined && opened === undefined && !narrow && <Preview {...hovered} />}
      {opened !== undefined && (
        <DeckDialog
          opened={opened}
          drafting={drafting}
          title={title}
          actions={actions}
          onClose={() => open(undefined)}
        />
      )}
    </main>
  );
}
