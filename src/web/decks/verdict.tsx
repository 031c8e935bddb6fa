// What the builder says of the deck, and of itself.
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { DeckProblem } from "../../lang/decks/decks.types.ts";
import { Glyph } from "../ui/glyph.tsx";
import type { Drafting, Report } from "./use-draft.ts";
import { useWorkshop } from "./workshop.ts";

const TOAST_MILLISECONDS = 5000;

export function isError({ severity }: DeckProblem): boolean {
  return severity === "error";
}

export function Problems({ problems }: { readonly problems: readonly DeckProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="deck-problems">
      {problems.map(({ message, severity, card }) => (
        <li key={`${card} ${message}`} data-severity={severity}>
          <Glyph name="problem" />
          {message}
        </li>
      ))}
    </ul>
  );
}

interface VerdictProps {
  readonly problems: readonly DeckProblem[];
  /** How many reasons there is room for. */
  readonly room: number;
  onMore(): void;
}

export function Verdict({ problems, room, onMore }: VerdictProps): ReactNode {
  const { words } = useWorkshop();
  return (
    <div className="deck-verdict">
      <div aria-live="polite">
        {!problems.some(isError) && (
          <p className="deck-legal">
            <Glyph name="check" />
            {words.legal}
          </p>
        )}
        <Problems problems={problems.slice(0, room)} />
      </div>
      {problems.length > room && (
        <button type="button" className="button quiet" onClick={onMore}>
          {words.moreReasons(problems.length - room)}
        </button>
      )}
    </div>
  );
}

/** Says what the last change did. It can go unseen, since the header's Undo does the same at any time. */
export function Toast({ drafting: { report, undo } }: { readonly drafting: Drafting }): ReactNode {
  const { words } = useWorkshop();
  const [expired, expire] = useState<Report>();
  useEffect(() => {
    const timer = setTimeout(() => expire(report), TOAST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [report]);
  const type = report === undefined || report === expired ? "quiet" : report.type;
  return (
    <div className={type === "quiet" ? "visually-hidden" : "deck-toast"}>
      <output>{report?.text}</output>
      {type === "replaced" && (
        <button type="button" className="button quiet" onClick={undo}>
          {words.undo}
        </button>
      )}
    </div>
  );
}

export function StorageWarning(): ReactNode {
  const { storage, words } = useWorkshop();
  if (!useSyncExternalStore(storage.subscribe, storage.isFailing)) return null;
  return (
    <p className="deck-warning" role="alert">
      {words.storageFails}
    </p>
  );
}
