import { type ReactNode, use } from "react";
import { CardBack, CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { rewind, UnplayedContext } from "../motion/unplayed.ts";
import { shownFor, zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import "./trick.css";

/** A seat's cards in the trick, drawn as far as the animation has got: the last is played and taken in one action. */
export function Trick({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const anchor = anchorOf({ zone: placed.id, holder: placed.holder.id });
  const held = rewind(anchor, placed.zone.entities, use(UnplayedContext));
  const names = placed.zone.entities.map(({ definition }) =>
    definition === undefined ? kit.words.faceDown : kit.label("definition", definition),
  );
  return (
    <div
      className="trick"
      role="img"
      aria-label={`${zoneLabel(kit, frame.view, placed)}: ${names.join(", ") || 0}`}
      data-anchor={anchor}
    >
      {held.map((card) => {
        const shown = shownFor(kit, frame, card);
        return (
          <span key={card.id} data-id={card.id}>
            {shown ? <CardFace shown={shown} /> : <CardBack />}
          </span>
        );
      })}
    </div>
  );
}
