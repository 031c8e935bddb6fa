import type { ReactNode } from "react";
import { useKit } from "../table/kit.ts";
import { Illustration } from "../ui/icon.tsx";

/** In place of a game that another tab has since opened. */
export function Elsewhere({ onTake }: { onTake(): void }): ReactNode {
  const { words, layout } = useKit();
  return (
    <main className="hand-over">
      <div className="card-spread">
        {[-1, 1, 0].map((tilt) => (
          <div key={tilt} style={{ "--tilt": tilt }}>
            <Illustration name={layout.theme.emblem} />
          </div>
        ))}
      </div>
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
