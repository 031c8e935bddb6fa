import type { ReactNode } from "react";
import type { Argument, GameEvent, View } from "../../../engine/view.types.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { shownFor } from "../reading/descriptions.ts";

/** The card whose rule or action it was, if the seat has seen it. */
function cardOf(event: GameEvent): Argument | undefined {
  const source = event.type === "verb" ? event.source : null;
  if (source === null || typeof source === "number" || ("seat" in source && source.seat !== undefined))
    return undefined;
  return source.definition === undefined || source.definition === "table" ? undefined : source;
}

/** The card that set off the latest move, unless that move passed the turn. */
function latestCard(view: View, events: readonly GameEvent[]): Argument | undefined {
  if (view.waitingFor === undefined || view.waitingFor === view.seat) return undefined;
  if (events.some(({ type }) => type === "scope")) return undefined;
  return events.map(cardOf).find((card) => card !== undefined);
}

/** While another seat acts, the card that it has just played or used, large enough to read. */
export function Showcase(): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const card = latestCard(frame.view, frame.events);
  const shown = card === undefined ? undefined : shownFor(kit, frame, card);
  // The announcer has told a screen reader already.
  return (
    shown && (
      <div key={shown.id} className="showcase" aria-hidden="true">
        <CardFace shown={shown} />
      </div>
    )
  );
}
