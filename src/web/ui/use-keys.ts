import { useEffectEvent, useLayoutEffect } from "react";

/** Hears every key on the page, before the element that it is meant for does. */
export function useEveryKey(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(onKey);
  // A plain effect runs after the paint, and would miss a key that is pressed as the screen appears.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    // While capturing, a dialog that this very key closes is still there to be seen.
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}

/** Hears keys anywhere on the page, except those meant for a dialog, a field or the browser. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useEveryKey((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof HTMLInputElement || document.querySelector("[role=dialog]") !== null) return;
    onKey(event);
  });
}
