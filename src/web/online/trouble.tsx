import type { ReactNode } from "react";
import { useWords } from "../settings/settings.tsx";
import { useExplanation } from "./phrases.ts";
import { useOnlineWords } from "./words.ts";

export function Trouble({ error, onBack }: { readonly error: unknown; onBack(): void }): ReactNode {
  const words = useWords();
  return (
    <main className="load-error">
      <h1>{useOnlineWords().cannotJoin}</h1>
      <p role="alert">{useExplanation()(error)}</p>
      <div className="button-row">
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {words.tryAgain}
        </button>
        <button type="button" className="button" onClick={onBack}>
          {words.playOnline}
        </button>
      </div>
    </main>
  );
}
