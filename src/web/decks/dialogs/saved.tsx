import { type ReactNode, useRef, useState } from "react";
import type { Deck } from "../../../lang/decks/decks.types.ts";
import { useKit } from "../../table/kit.ts";
import { ToolButton } from "../../ui/tool-button.tsx";
import { sizeOf, strays } from "../deck.ts";
import type { SavedDeck } from "../storage.ts";
import type { Drafting } from "../use-draft.ts";
import { isError, StorageWarning } from "../verdict.tsx";
import { useWorkshop } from "../workshop.ts";

const LONGEST_NAME = 60;

interface NameFormProps {
  readonly label: string;
  readonly initial: string;
  readonly autoFocus?: boolean;
  action(name: string): string;
  onSubmit(name: string): void;
}

function NameForm({ label, initial, autoFocus = false, action, onSubmit }: NameFormProps): ReactNode {
  const [name, setName] = useState(initial);
  return (
    <form
      className="deck-naming"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(name.trim());
      }}
    >
      <label className="field">
        {label}
        <input
          value={name}
          maxLength={LONGEST_NAME}
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed
          autoFocus={autoFocus}
          autoComplete="off"
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <button type="submit" className="button">
        {action(name.trim())}
      </button>
    </form>
  );
}

function Summary({ deck }: { readonly deck: Deck }): ReactNode {
  const { rules, words } = useWorkshop();
  const { wording } = useKit();
  const sizes = rules.parts.map(({ name, cards }) => `${wording.text(name)} ${sizeOf(deck, cards)}`);
  const gone = sizeOf(deck, strays(deck, rules.parts));
  const isLegal = !rules.check(deck).some(isError);
  const state = gone > 0 ? words.goneCount(gone) : isLegal ? words.legal : words.notLegal;
  return (
    <span className="muted" data-legal={isLegal}>
      {[...sizes, state].join(" · ")}
    </span>
  );
}

interface SavedDecksProps {
  readonly drafting: Drafting;
  readonly title: string;
  onOpen(name: string, deck: Deck): void;
}

export function SavedDecks({ drafting, title, onOpen }: SavedDecksProps): ReactNode {
  const { storage, words } = useWorkshop();
  const [saved, setSaved] = useState(storage.saved);
  const [renaming, setRenaming] = useState<string>();
  /** `lost` is the deck that was deleted or written over, which can be put back. */
  const [report, setReport] = useState<{ text: string; lost?: SavedDeck }>();
  const status = useRef<HTMLDivElement>(null);
  // Asked of the storage, since another tab may have saved one.
  const named = (name: string): SavedDeck | undefined => storage.saved().find((other) => other.name === name);

  function done(text: string, lost?: SavedDeck): void {
    setSaved(storage.saved());
    setRenaming(undefined);
    setReport({ text, lost });
    status.current?.focus();
  }

  function save(name: string): void {
    const lost = named(name);
    storage.save(name, drafting.now.deck);
    drafting.rename(name);
    done(words.savedAs(name), lost);
  }

  function rename(from: string, name: string): void {
    if (name === from) done(words.savedAs(name));
    else if (named(name) !== undefined) setReport({ text: words.nameTaken(name) });
    else {
      storage.rename(from, name);
      if (drafting.now.name === from) drafting.rename(name);
      done(words.savedAs(name));
    }
  }

  function withName(then: (name: string) => void): (name: string) => void {
    return (name) => (name === "" ? setReport({ text: words.needsName }) : then(name));
  }

  function remove(lost: SavedDeck): void {
    storage.remove(lost.name);
    done(words.deleted(lost.name), lost);
  }

  function putBack({ name, deck }: SavedDeck): void {
    if (deck !== undefined) storage.save(name, deck);
    done(words.undone);
  }

  const lost = report?.lost;
  return (
    <>
      <StorageWarning />
      <NameForm
        label={words.name}
        initial={title}
        action={(name) => (saved.some((other) => other.name === name) ? words.saveOver : words.save)}
        onSubmit={withName(save)}
      />
      <div className="deck-status" ref={status} tabIndex={-1}>
        <output>{report?.text}</output>
        {lost?.deck !== undefined && (
          <button type="button" className="button quiet" onClick={() => putBack(lost)}>
            {words.undo}
          </button>
        )}
      </div>
      {saved.length === 0 && <p className="muted">{words.noSavedDecks}</p>}
      <ul className="deck-saved">
        {saved.map(({ name, deck }) => (
          <li key={name}>
            {deck === undefined ? (
              <p>
                <strong>{name}</strong> <span className="muted">{words.damaged}</span>
              </p>
            ) : renaming === name ? (
              <NameForm
                label={words.newName}
                initial={name}
                autoFocus
                action={() => words.rename}
                onSubmit={withName((to) => rename(name, to))}
              />
            ) : (
              <>
                <button type="button" className="deck-open" onClick={() => onOpen(name, deck)}>
                  <strong>{name}</strong> <Summary deck={deck} />
                </button>
                <ToolButton glyph="rename" label={words.renameOne(name)} onClick={() => setRenaming(name)} />
              </>
            )}
            {renaming !== name && (
              <ToolButton glyph="clear" label={words.deleteOne(name)} onClick={() => remove({ name, deck })} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
