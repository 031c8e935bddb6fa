import type { ReactNode } from "react";
import { splitLetters } from "../../../lang/letters.ts";
import { useSettings } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useEveryKey } from "../../ui/use-keys.ts";
import { useKit } from "../kit.ts";
import { useRackWords } from "./words.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

interface LetterPickerProps {
  /** The word list's letters of their own. */
  readonly own: readonly string[];
  onPick(letter: string): void;
  onClose(): void;
}

/** Asks what a tapped blank stands for. It offers the whole alphabet, so that it gives no word away. */
export function LetterPicker({ own, onPick, onClose }: LetterPickerProps): ReactNode {
  const { language } = useSettings();
  const words = useRackWords();
  const onTiles = useKit()
    .rules.definitions.flatMap(({ letters }) => splitLetters(letters ?? "", own))
    .filter((letter) => /\p{L}/u.test(letter));
  const latin = onTiles.length === 0 || onTiles.some((letter) => LATIN.includes(letter)) ? LATIN : "";
  const alphabet = [...new Set([...latin, ...onTiles, ...own])].sort(new Intl.Collator(language).compare);

  useEveryKey((event) => {
    const [letter = "", more] = splitLetters(event.key, own);
    if (event.ctrlKey || event.metaKey || more !== undefined || !alphabet.includes(letter)) return;
    event.preventDefault();
    onPick(letter);
  });

  return (
    <Dialog title={words.whichLetter} onClose={onClose}>
      <div className="alphabet">
        {alphabet.map((letter) => (
          <button key={letter} type="button" onClick={() => onPick(letter)}>
            <span className="letter-tile">
              <span className="tile-letter" style={{ "--letters": letter.length }}>
                {letter.toUpperCase()}
              </span>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
