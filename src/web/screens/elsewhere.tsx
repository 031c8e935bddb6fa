import type { ReactNode } from "react";
import { useKit } from "../table/kit.ts";
import { EmblemFan } from "./crest.tsx";

/** In place of a game that another tab has since opened. */
export function Elsewhere({ onTake }: { onTake(): void }): ReactNode {
  const { words } = useKit();
  return (
    <main className="hand-over">
      <EmblemFan />
      <h1 className="tagline">{words.elsewhere}</h1>
      <p className="muted" role="alert">
        {words.elsewhereAdvice}
      </p>
      <button type="button" className="button primary" onClick={onTake}>
        {words.playHere}
      </button>
    </main>
  );
}
