import { createContext, type ReactNode, useLayoutEffect, useRef } from "react";
import { CardFace } from "./cards/card-face.tsx";
import { useChoosing } from "./choosing/use-choosing.ts";
import { useFrame } from "./frame-context.ts";
import { useKit } from "./kit.ts";
import { nameOf, notesOf, textOf } from "./reading/descriptions.ts";
import type { Shown } from "./reading/readings.ts";

export interface Inspected {
  readonly shown: Shown;
  /** The key of its step. */
  readonly key: string;
  readonly element: HTMLElement;
}

export const InspectContext = createContext<(inspected: Inspected | undefined) => void>(() => undefined);

/** A card this wide is legible once it has grown in place. A narrower one is shown again, larger. */
const LEGIBLE_WIDTH = 125;
const MARGIN = 8;
/** More notes than this go beside the card. */
const MOST_NOTES_BELOW = 2;
/** More than this are set closely. */
const MOST_ROOMY_NOTES = 3;

/** Beside the element where there is room, and otherwise above or below it. */
function position(box: HTMLElement, element: HTMLElement): void {
  const target = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const middle = target.left + target.width / 2;
  const reach = element.offsetWidth * (element.closest(".fan") ? 0.68 : 0.55) + MARGIN;
  const sides = [middle + reach, middle - reach - width];
  // On the outer side, the notes do not hide the rest of an offer.
  if (element.closest(".offer") && middle < innerWidth / 2) sides.reverse();
  const beside = sides.find((left) => left >= MARGIN && left + width <= innerWidth - MARGIN);
  const above = target.top - height - 4 * MARGIN;
  // A finger hides what is below it, so only a piece near the top has its notes underneath.
  const stacked = above >= MARGIN || target.bottom > innerHeight / 2 ? above : target.bottom + MARGIN;
  const top = beside === undefined ? stacked : target.top;
  const within = (value: number, limit: number): string => `${Math.max(MARGIN, Math.min(value, limit - MARGIN))}px`;
  box.style.left = within(beside ?? middle - width / 2, innerWidth - width);
  box.style.top = within(top, innerHeight - height);
}

/** The larger card, and the reminders, for the piece that is hovered, focused or held. */
export function Inspector({
  inspected: { shown: atFirst, key, element },
}: {
  readonly inspected: Inspected;
}): ReactNode {
  const kit = useKit();
  const { view, entities } = useFrame();
  const { whyRefused, taken } = useChoosing();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current === null) return;
    // An offered card leaves the page in the same pass that draws this.
    box.current.style.visibility = element.isConnected ? "" : "hidden";
    position(box.current, element);
  });

  const live = atFirst.id === undefined ? atFirst : entities.get(atFirst.id);
  if (live === undefined || taken.length > 0 || !element.isConnected) return null;
  const shown = live.definition === undefined ? atFirst : live;
  const reason = whyRefused(key);
  const tooSmall = element.offsetWidth < LEGIBLE_WIDTH && element.querySelector(".card:not(.back)") !== null;
  // A card in play is drawn without its text.
  const enlarge = tooSmall || element.querySelector(".unit") !== null;
  // A figure or a medallion has no text of its own in sight.
  const text = element.querySelector(".figure, :scope > .medallion") ? textOf(kit, shown) : "";
  const notes = [...(text === "" ? [] : [{ title: nameOf(kit, view, shown), text }]), ...notesOf(kit, view, shown)];
  // The piece's own label says all this to a screen reader.
  return (
    <div
      className="inspector"
      ref={box}
      data-wide={enlarge && notes.length > MOST_NOTES_BELOW}
      data-dense={!enlarge && notes.length > MOST_ROOMY_NOTES}
      aria-hidden="true"
    >
      {enlarge && <CardFace shown={shown} />}
      {reason !== undefined && <p className="note refusal">{reason}</p>}
      {notes.map(({ title, text }) => (
        <p key={text} className="note">
          <strong>{title}</strong>
          {text}
        </p>
      ))}
    </div>
  );
}
