import { type ReactNode, useId, useRef, useState } from "react";
import type { Deck } from "../../../lang/decks/decks.types.ts";
import { idFromName } from "../../../lang/read/ids.ts";
import { useKit } from "../../table/kit.ts";
import { deckLink } from "../link.ts";
import { useWorkshop } from "../workshop.ts";

interface CopyableProps {
  readonly label: string;
  readonly action: string;
  readonly text: string;
  readonly rows: number;
  readonly children?: ReactNode;
}

function Copyable({ label, action, text, rows, children }: CopyableProps): ReactNode {
  const { words } = useWorkshop();
  const [report, setReport] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setReport(words.copied);
    } catch {
      box.current?.focus();
      setReport(words.copyByHand);
    }
  }
  return (
    <div className="deck-text">
      <label className="muted" htmlFor={id}>
        {label}
      </label>
      <textarea id={id} ref={box} readOnly rows={rows} value={text} onFocus={({ target }) => target.select()} />
      <div className="button-row">
        <output className="muted">{report}</output>
        {children}
        <button type="button" className="button" onClick={copy}>
          {action}
        </button>
      </div>
    </div>
  );
}

export function ShareDeck({ deck, title }: { readonly deck: Deck; readonly title: string }): ReactNode {
  const { rules, gameId, words, language } = useWorkshop();
  const { siteId } = useKit();
  const code = rules.code(deck);
  const list = rules.write(deck, language);
  return (
    <>
      <Copyable label={words.link} action={words.copyLink} text={deckLink(siteId, code)} rows={1} />
      <Copyable label={words.code} action={words.copyCode} text={code} rows={1} />
      <Copyable label={words.list} action={words.copyList} text={list} rows={8}>
        <a
          className="button"
          download={`${gameId}-${idFromName(title) || "deck"}.txt`}
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(list)}`}
        >
          {words.download}
        </a>
      </Copyable>
    </>
  );
}
