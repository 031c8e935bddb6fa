import { type ReactNode, use } from "react";
import { CardBack, CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { rewind, UnplayedContext } from "../motion/unplayed.ts";
import { shownFor, zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "./piece.tsx";

/** Large cards, drawn as far as the animation has got, so that one that comes and goes within an action is seen. */
export function Spotlight({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const { id, holder, zone } = placed;
  const anchor = anchorOf({ zone: id, holder: holder.id });
  const held = rewind(anchor, zone.entities, use(UnplayedContext));
  return (
    <ul
      className="spotlight"
      aria-label={zoneLabel(kit, frame.view, placed)}
      data-anchor={anchor}
      data-empty={zone.entities.length === 0}
      style={{ "--count": Math.max(held.length, 1) }}
    >
      {held.map((entity) => {
        const shown = shownFor(kit, frame, entity);
        const face = shown ? <CardFace shown={shown} /> : <CardBack />;
        const present = shown !== undefined && frame.entities.has(entity.id);
        return (
          <li key={entity.id} data-id={entity.id} aria-hidden={!present || undefined}>
            {present ? <Piece shown={shown}>{face}</Piece> : face}
            <CardBack />
          </li>
        );
      })}
    </ul>
  );
}
