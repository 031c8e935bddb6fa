import type { ReactNode } from "react";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import { useWords } from "../settings/settings.tsx";

/** In place of the title screen, from which a new match would replace the one that could not be resumed. */
export function Stranded({ kept, hasGallery }: { readonly kept: KeptMatch; readonly hasGallery: boolean }): ReactNode {
  const words = useWords();
  return (
    <main className="load-error">
      <h1>{words.notResumed}</h1>
      <button type="button" className="button primary" onClick={kept.restore}>
        {words.tryAgain}
      </button>
      {hasGallery && (
        <a className="button quiet" href="./">
          {words.allGames}
        </a>
      )}
    </main>
  );
}
