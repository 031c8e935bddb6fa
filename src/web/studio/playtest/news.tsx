import type { ReactNode } from "react";
import { useKit } from "../../table/kit.ts";
import { useStudio } from "../context.ts";
import { Button, Callout, GlyphButton } from "../ui/pieces.tsx";
import { describeObstacle } from "./phrases.ts";
import type { Shown } from "./session.ts";
import { usePlaytestWords } from "./words.ts";

/** The answer to something that the designer asked for. */
export type Note = { readonly saved: string } | { readonly complaint: string };

interface NewsProps {
  readonly shown: Shown;
  readonly note: Note | undefined;
  onDismiss(): void;
}

/** What an edit to the game did to the playtest, and how the last request went. */
export function News({ shown: { scene, replayed }, note, onDismiss }: NewsProps): ReactNode {
  const [kit, words, { open }] = [useKit(), usePlaytestWords(), useStudio()];
  const { obstacle, length, steps } = scene;
  if (note && "saved" in note)
    return (
      <Callout tone="good">
        <p>{words.saved}</p>
        <Button tone="quiet" glyph="file" onClick={() => open({ file: note.saved, line: 1, column: 1 }, "rules")}>
          {note.saved}
        </Button>
        <GlyphButton glyph="close" label={kit.words.close} onClick={onDismiss} />
      </Callout>
    );
  if (note) return <Callout tone="error">{note.complaint}</Callout>;
  if (obstacle) {
    const why = describeObstacle(kit, words, obstacle);
    return <Callout tone="warning">{words.blocked(length + 1, steps[length]?.text ?? "", why)}</Callout>;
  }
  return replayed && <Callout tone="info">{words.replayed(length)}</Callout>;
}
