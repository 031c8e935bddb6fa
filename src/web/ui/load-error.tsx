import type { ReactNode } from "react";
import { useWords } from "../settings/settings.tsx";

export function LoadError({ message }: { readonly message: string }): ReactNode {
  const words = useWords();
  return (
    <main className="load-error">
      <h1>{words.brokenGame}</h1>
      <pre>{message}</pre>
      <p>{navigator.onLine ? words.brokenGameAdvice : words.unreachable}</p>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </main>
  );
}
