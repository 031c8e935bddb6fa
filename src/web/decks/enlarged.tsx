import { type ReactNode, useLayoutEffect, useRef } from "react";
import { CardFace } from "../table/cards/card-face.tsx";
import { useFrame } from "../table/frame-context.ts";
import { useKit } from "../table/kit.ts";
import { describeWhole, notesOf } from "../table/reading/descriptions.ts";
import type { Entry } from "./catalog.ts";

const MARGIN = 12;

/** A card's face, which a screen reader hears as one picture. */
export function Face({ entry: { shown } }: { readonly entry: Entry }): ReactNode {
  return (
    <span className="deck-face" role="img" aria-label={describeWhole(useKit(), useFrame().view, shown)}>
      <CardFace shown={shown} />
    </span>
  );
}

export function Reminders({ entry: { shown, facets } }: { readonly entry: Entry }): ReactNode {
  return (
    <div className="deck-reminders">
      <p className="eyebrow">{[...facets.kind, ...facets.tag].map(({ name }) => name).join(" · ")}</p>
      {notesOf(useKit(), useFrame().view, shown).map(({ title, text }) => (
        <p key={text} className="note">
          <strong>{title}</strong>
          {text}
        </p>
      ))}
    </div>
  );
}

/** Beside what the mouse is over. The dialog that a press opens says the same to a screen reader. */
export function Preview({ entry, element }: { readonly entry: Entry; readonly element: HTMLElement }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current === null) return;
    const { style, offsetWidth, offsetHeight } = box.current;
    const { left, right, top } = element.getBoundingClientRect();
    const before = left - offsetWidth - 2 * MARGIN;
    style.left = `${before >= MARGIN ? before : Math.min(right + MARGIN, innerWidth - offsetWidth)}px`;
    style.top = `${Math.max(MARGIN, Math.min(top - 2 * MARGIN, innerHeight - offsetHeight - MARGIN))}px`;
  });
  if (!element.isConnected) return null;
  return (
    <div className="deck-preview" ref={box} aria-hidden="true">
      <Face entry={entry} />
      <Reminders entry={entry} />
    </div>
  );
}
