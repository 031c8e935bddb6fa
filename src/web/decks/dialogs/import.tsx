import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import type { Deck, DeckProblem } from "../../../lang/decks/decks.types.ts";
import { decodeText } from "../../../lang/read/decode.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { sizeOf } from "../deck.ts";
import { lineOf, withEarlierList, withList, withSuggestion } from "../typed-list.ts";
import { isError, Problems, StorageWarning } from "../verdict.tsx";
import { useWorkshop } from "../workshop.ts";

const LARGEST_FILE_KB = 200;
/** A file that is no list at all has a problem on every line. */
const MOST_PROBLEMS = 100;

interface MistakeProps {
  readonly text: string;
  readonly problem: DeckProblem;
  onMend(problem: DeckProblem): void;
}

function Mistake({ text, problem, onMend }: MistakeProps): ReactNode {
  const { words } = useWorkshop();
  const { line, message, suggestion, severity } = problem;
  return (
    <li data-severity={severity}>
      <div>
        {line !== undefined && (
          <p className="deck-line">
            <strong>{words.line(line)}</strong> <code>{lineOf(text, line)}</code>
          </p>
        )}
        <p>{message}</p>
      </div>
      {suggestion !== undefined && withSuggestion(text, problem) !== undefined && (
        <button type="button" className="button" onClick={() => onMend(problem)}>
          {words.accept(suggestion)}
        </button>
      )}
    </li>
  );
}

/** The text is stored at every keystroke, and nothing here ever empties it. */
export function ImportList({ onImport }: { readonly onImport: (deck: Deck) => void }): ReactNode {
  const { rules, catalog, storage, slot, words, language } = useWorkshop();
  const [lists, setLists] = useState(() => storage.readLists(slot));
  const [badFile, setBadFile] = useState<string>();
  const findings = useRef<HTMLDivElement>(null);
  const [text = "", ...earlier] = lists;
  const read = useDeferredValue(text);
  const { deck, problems } = useMemo(
    () => (read.trim() === "" ? { deck: {}, problems: [] } : rules.read(read, language)),
    [rules, read, language],
  );
  const size = sizeOf(deck);

  function keep(next: string[]): void {
    storage.writeLists(slot, next);
    setLists(next);
    setBadFile(undefined);
  }

  async function upload(file: File | undefined): Promise<void> {
    if (file === undefined) return;
    if (file.size > LARGEST_FILE_KB * 1000) {
      setBadFile(words.fileTooLarge(file.name, LARGEST_FILE_KB));
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const content = bytes && decodeText(new Uint8Array(bytes));
    if (content === undefined || content.includes("\0")) setBadFile(words.fileNotText(file.name));
    else if (content.trim() === "") setBadFile(words.fileEmpty(file.name));
    else keep(withList(storage.readLists(slot), content));
  }

  function mend(problem: DeckProblem): void {
    keep([withSuggestion(text, problem) ?? text, ...earlier]);
    // The button that was pressed is about to go.
    findings.current?.focus();
  }

  return (
    <>
      <StorageWarning />
      <label className="deck-text">
        <span className="muted">{words.listLabel}</span>
        <textarea
          rows={8}
          value={text}
          placeholder={catalog
            .slice(0, 2)
            .map(({ name }) => `2 ${name}`)
            .join("\n")}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          onChange={({ target }) => keep([target.value, ...earlier])}
        />
      </label>
      <div className="button-row">
        <FileButton onPick={upload}>{words.upload}</FileButton>
        {earlier.length > 0 && (
          <button type="button" className="button" onClick={() => keep(withEarlierList(lists))}>
            {words.earlierList}
          </button>
        )}
      </div>
      {badFile !== undefined && (
        <p className="deck-warning" role="alert">
          {badFile}
        </p>
      )}
      <div className="deck-findings" ref={findings} tabIndex={-1}>
        <output>{read.trim() !== "" && words.listRead(size, problems.filter(isError).length)}</output>
        <ul className="deck-mistakes">
          {problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two problems can be alike in every field
            <Mistake key={index} text={read} problem={problem} onMend={mend} />
          ))}
        </ul>
        {problems.length > MOST_PROBLEMS && <p>{words.moreReasons(problems.length - MOST_PROBLEMS)}</p>}
        {size > 0 && <Problems problems={rules.check(deck, language)} />}
      </div>
      <button
        type="button"
        className="button primary deck-confirm"
        aria-disabled={size === 0}
        onClick={() => size > 0 && onImport(rules.read(text, language).deck)}
      >
        {size > 0 && problems.some(isError) ? words.useWhatWasRead : words.useList}
      </button>
    </>
  );
}
