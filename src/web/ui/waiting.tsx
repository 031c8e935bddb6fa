import type { ReactNode } from "react";

/** Covers the page while something is fetched. It fades in late, so a short wait shows nothing. */
export function Waiting({ message }: { readonly message: string }): ReactNode {
  return (
    <output className="waiting">
      <span className="busy">{message}</span>
    </output>
  );
}
