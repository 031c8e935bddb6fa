import { type ReactNode, useRef } from "react";
import type { Choice } from "../../../engine/view.types.ts";
import { ToolButton } from "../../ui/tool-button.tsx";
import { useEveryKey, useKeys } from "../../ui/use-keys.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { declining, type Picking } from "../choosing/use-picking.ts";
import { useKit } from "../kit.ts";
import type { Word } from "./use-word.ts";
import { useRackWords } from "./words.ts";

interface ControlsProps {
  /** The open choice, if this rack asks it. */
  readonly choice: Choice | undefined;
  readonly word: Word;
  readonly picking: Picking;
  /** Declining to spell leads to a choice of tiles. */
  readonly swaps: boolean;
  onShuffle(): void;
}

/** Longer than any word that a rack can hold, and short enough that a paste cannot flood the table. */
const MOST_CHARACTERS = 24;

export function Controls({ choice, word, picking, swaps, onShuffle }: ControlsProps): ReactNode {
  const kit = useKit();
  const { act, hint } = useChoosing();
  const words = useRackWords();
  const field = useRef<HTMLInputElement>(null);
  const { marked } = picking;
  const spelling = choice?.type === "spell" && marked === undefined;
  const swapping = choice?.type === "spell" && marked !== undefined;
  const lastSkip = useRef(kit.words.skip);
  if (choice?.type === "spell") lastSkip.current = kit.wording.skip(choice.site) ?? kit.words.skip;
  const skip = lastSkip.current;

  const commit = (): void => (marked === undefined ? word.play() : picking.confirm());

  function decline(): void {
    const action = declining(choice);
    if (swapping) picking.cancel();
    else if (!spelling || action === undefined) return;
    else if (!swaps) act(action);
    else {
      picking.begin(word.laid.flatMap(({ tile }) => tile?.entity.id ?? []));
      word.type("");
    }
  }

  useKeys((event) => {
    const onControl = event.target instanceof HTMLElement && event.target.closest("button, a") !== null;
    // The key goes on to the field, so that dead keys and input methods work as they do anywhere.
    if (spelling && /^(\p{L}|Dead|Backspace)$/u.test(event.key)) field.current?.focus();
    else if (event.key === "Enter" && !event.repeat && !onControl) commit();
  });
  useEscape(() => (swapping ? picking.cancel() : word.type("")));

  function commitLabel(): string {
    if (choice === undefined || marked === undefined) return words.play;
    if (swapping) return words.confirm(skip, marked.length);
    const none = marked.length + choice.picked.length === 0 && choice.min === 0;
    return none ? (kit.wording.skip(choice.site) ?? kit.words.skip) : kit.words.done;
  }

  return (
    <form
      className="rack-controls"
      onSubmit={(event) => {
        event.preventDefault();
        commit();
      }}
    >
      <ToolButton glyph="shuffle" label={words.shuffle} onClick={onShuffle} />
      <div className="rack-field">
        <input
          ref={field}
          value={word.text}
          onChange={(event) => word.type(event.currentTarget.value)}
          disabled={!spelling}
          aria-label={words.field}
          placeholder={words.field}
          maxLength={MOST_CHARACTERS}
          enterKeyHint="go"
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
        />
        {word.text !== "" && <ToolButton glyph="close" label={words.clear} onClick={() => word.type("")} />}
      </div>
      <button
        type="button"
        className="button rack-decline"
        aria-disabled={choice?.type !== "spell"}
        data-hinted={spelling && hint?.type === "done"}
        onClick={decline}
      >
        {swapping ? kit.words.cancel : skip}
      </button>
      <button
        type="submit"
        className="button primary rack-commit"
        aria-disabled={choice === undefined}
        data-ready={marked === undefined ? word.option !== undefined : marked.length > 0}
      >
        {commitLabel()}
      </button>
    </form>
  );
}

/** `useKeys` would miss it: the table takes Escape for itself, and a field's keys are not heard. */
function useEscape(onEscape: () => void): void {
  useEveryKey(({ key }) => {
    if (key === "Escape" && document.querySelector("[role=dialog]") === null) onEscape();
  });
}
