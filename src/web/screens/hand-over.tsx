import { type ReactNode, useEffect, useRef } from "react";
import type { GameEvent } from "../../engine/view.types.ts";
import { isDeed } from "../match/frame.ts";
import { useKit } from "../table/kit.ts";
import { EmblemFan } from "./crest.tsx";

interface HandOverProps {
  readonly seat: number;
  /** Only events that everyone at the screen has seen. */
  readonly missed?: readonly GameEvent[];
  onTake(): void;
  onLeave(): void;
}

/** Several people read this screen, so its lines call none of them "you". */
const NO_SEAT = -1;

/** Stands in place of the table, not over it, so that no hidden card is in the page. */
export function HandOver({ seat, missed = [], onTake, onLeave }: HandOverProps): ReactNode {
  const { words, wording } = useKit();
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: a key pressed by the person who is leaving must not show the next one's cards.
  useEffect(() => heading.current?.focus(), []);
  const name = words.seat(seat + 1);
  const lines = missed.flatMap((event, index) => {
    const text = isDeed(event) && wording.event(event, NO_SEAT);
    return text ? [{ index, text }] : [];
  });
  return (
    <main className="hand-over">
      <EmblemFan />
      <h1 ref={heading} tabIndex={-1}>
        <span className="tagline">{words.passTo}</span> <span className="logotype">{name}</span>
      </h1>
      <p className="muted">{words.lookAway}</p>
      <button type="button" className="button primary" onClick={onTake}>
        {words.takeScreen(name)}
      </button>
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
        <section className="missed" tabIndex={0} aria-label={words.missed}>
          <h2 className="eyebrow">{words.missed}</h2>
          <ol>
            {lines.map(({ index, text }) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </section>
      )}
      <button type="button" className="button quiet" onClick={onLeave}>
        {words.titleScreen}
      </button>
    </main>
  );
}
