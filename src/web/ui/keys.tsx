// Keys as they are shown to a player.
import type { ReactNode } from "react";

/** Inside a button, which tells a screen reader of its key by `aria-keyshortcuts`. */
export function ButtonKey({ of }: { readonly of: string | undefined }): ReactNode {
  return (
    of !== undefined && (
      <span aria-hidden="true">
        <kbd>{of.toUpperCase()}</kbd>
      </span>
    )
  );
}

interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
}

export function ShortcutList({ shortcuts }: { readonly shortcuts: readonly Shortcut[] }): ReactNode {
  return (
    <dl className="shortcuts">
      {shortcuts.map(({ keys, does }) => (
        <div key={keys.join()}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
