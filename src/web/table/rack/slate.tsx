import type { ReactNode } from "react";
import { Illustration } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { nameOf, sentences } from "../reading/descriptions.ts";
import { textOf } from "./draft.ts";
import { TileFace, tileText } from "./tile-face.tsx";
import type { Word } from "./use-word.ts";
import { useRackWords } from "./words.ts";

/** The word as tiles, each of which can be taken back. */
export function Slate({ word, prompt }: { readonly word: Word; readonly prompt: string }): ReactNode {
  const words = useRackWords();
  if (word.laid.length === 0) return <p className="slate">{prompt}</p>;
  return (
    <ol className="slate" aria-label={words.word} data-valid={word.option !== undefined}>
      {word.laid.map(({ text, tile }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a place in the word is what each stands for
        <li key={index}>
          <button
            type="button"
            data-key={tile && word.keyOf(tile)}
            aria-label={words.takeBack(text.toUpperCase())}
            onClick={() => word.takeBack(index)}
          >
            {tile === undefined ? (
              <span className="letter-tile" data-sort="missing">
                <span className="tile-letter" style={{ "--letters": text.length }}>
                  {text.toUpperCase()}
                </span>
              </span>
            ) : (
              <TileFace shown={tile.entity} spells={text} />
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** What the word would do: its number, what its special tiles add and, for a screen reader, all that would change. */
export function Outlook({ word: { laid, option, score } }: { readonly word: Word }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const texts = laid.map(({ tile }) => (tile?.special ? tileText(kit, tile.entity.definition ?? "") : ""));
  const changes = (option?.preview ?? [])
    .filter(({ stat }) => ["bar", "shield", "badge", "orb"].includes(kit.layout.stat(stat).widget))
    .map(({ entity, stat, to }) => `${nameOf(kit, view, entity)}: ${kit.wording.name("stat", stat)} ${to}`);
  return (
    <output className="outlook">
      {option && <span className="visually-hidden">{`${textOf(laid)}: `}</span>}
      {score && (
        <span className="outlook-score" style={{ "--tint": safeColor(kit.layout.verb(score.verb).color) }}>
          <Illustration name={kit.look("verb", score.verb).icon} />
          {score.amount}
        </span>
      )}
      <span className="outlook-notes">{` ${sentences(texts)}`}</span>
      <span className="visually-hidden">{sentences(changes)}</span>
    </output>
  );
}
