import type { ReactNode } from "react";
import { Glyph, type GlyphName } from "../ui/glyph.tsx";
import { countOf, sameDeck } from "./deck.ts";
import type { Opened } from "./dialogs/deck-dialog.tsx";
import { type Drafting, freshChance } from "./use-draft.ts";
import { useWorkshop } from "./workshop.ts";

interface ToolProps {
  readonly glyph: GlyphName;
  readonly label: string;
  onClick(): void;
}

function Tool({ glyph, label, onClick }: ToolProps): ReactNode {
  return (
    <button type="button" className="button" onClick={onClick}>
      <Glyph name={glyph} />
      {label}
    </button>
  );
}

export function DialogTools({ open }: { readonly open: (opened: Opened) => void }): ReactNode {
  const { words } = useWorkshop();
  return (
    <div className="deck-tools">
      {(["saved", "import", "share", "sample", "odds"] as const).map((name) => (
        <Tool key={name} glyph={name} label={words[name]} onClick={() => open(name)} />
      ))}
    </div>
  );
}

/** Each of these changes the whole deck in one step, which Undo takes back. */
export function DeckTools({ drafting: { now, replace } }: { readonly drafting: Drafting }): ReactNode {
  const { rules, words } = useWorkshop();
  function fill(): void {
    const deck = rules.random(freshChance(), now.deck);
    const kept = Object.keys(now.deck).every((card) => countOf(deck, card) >= countOf(now.deck, card));
    replace({ ...now, deck }, sameDeck(deck, now.deck) ? words.alreadyFull : kept ? words.filled : words.mended);
  }
  return (
    <div className="deck-tools">
      <Tool
        glyph="random"
        label={words.random}
        onClick={() => replace({ deck: rules.random(freshChance()) }, words.randomised)}
      />
      <Tool glyph="fill" label={words.fill} onClick={fill} />
      <Tool glyph="clear" label={words.clear} onClick={() => replace({ deck: {} }, words.cleared)} />
    </div>
  );
}
