import type { ReactNode } from "react";
import { DeckSimulator } from "../../odds/entrance.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Stepper } from "../card-controls.tsx";
import type { Entry } from "../catalog.ts";
import { countOf } from "../deck.ts";
import { Face, Reminders } from "../enlarged.tsx";
import type { Draft } from "../history.ts";
import { type Drafting, freshChance } from "../use-draft.ts";
import { isError, Problems } from "../verdict.tsx";
import { type CardActions, useWorkshop } from "../workshop.ts";
import { ImportList } from "./import.tsx";
import { SampleHand } from "./sample-hand.tsx";
import { SavedDecks } from "./saved.tsx";
import { ShareDeck } from "./share.tsx";

/** A dialog by its name, or the card to enlarge. */
export type Opened = "saved" | "import" | "share" | "sample" | "odds" | "reasons" | Entry;

interface DeckDialogProps {
  readonly opened: Opened;
  readonly drafting: Drafting;
  readonly title: string;
  readonly actions: CardActions;
  onClose(): void;
}

export function DeckDialog({ opened, drafting, title, actions, onClose }: DeckDialogProps): ReactNode {
  const { rules, words, language } = useWorkshop();
  const { deck } = drafting.now;
  function take(draft: Draft, text: string): void {
    drafting.replace(draft, text);
    onClose();
  }

  switch (opened) {
    case "saved":
      return (
        <Dialog title={words.saved} onClose={onClose}>
          <SavedDecks
            drafting={drafting}
            title={title}
            onOpen={(name, deck) => take({ deck, name }, words.opened(name))}
          />
        </Dialog>
      );
    case "import":
      return (
        <Dialog title={words.importTitle} onClose={onClose}>
          <ImportList onImport={(deck) => take({ deck }, words.imported)} />
        </Dialog>
      );
    case "share":
      return (
        <Dialog title={words.shareTitle} onClose={onClose}>
          <ShareDeck deck={deck} title={title} />
        </Dialog>
      );
    case "sample":
      return (
        <Dialog title={words.sample} wide onClose={onClose}>
          <SampleHand deck={deck} />
        </Dialog>
      );
    case "odds":
      return <DeckSimulator source={{ rules, deck }} onClose={onClose} />;
    case "reasons": {
      const problems = rules.check(deck, language);
      const mend = (): void => take({ ...drafting.now, deck: rules.random(freshChance(), deck) }, words.mended);
      return (
        <Dialog title={problems.some(isError) ? words.refused : words.legal} onClose={onClose}>
          <Problems problems={problems} />
          <div className="button-row">
            <button type="button" className="button" onClick={onClose}>
              {words.keepBuilding}
            </button>
            {problems.some(isError) && (
              <button type="button" className="button" onClick={mend}>
                {words.mend}
              </button>
            )}
          </div>
        </Dialog>
      );
    }
    default:
      return (
        <Dialog title={opened.name} onClose={onClose}>
          <div className="deck-enlarged">
            <div>
              <Face entry={opened} />
              <Stepper entry={opened} count={countOf(deck, opened.id)} current actions={actions} />
              <output className="visually-hidden">{drafting.report?.text}</output>
            </div>
            <Reminders entry={opened} />
          </div>
        </Dialog>
      );
  }
}
