import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { describeWhole, zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";

/** Cards side by side. Those that are alike, and that the open choice treats alike, are one card with a count. */
export function Sets({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { stateOf, isHinted } = useChoosing();
  const sets = new Map<string, EntityView[]>();
  for (const card of placed.zone.entities) {
    const likeness = JSON.stringify([card.definition, card.stats, stateOf(`entity:${card.id}`) === "taken"]);
    sets.set(likeness, [...(sets.get(likeness) ?? []), card]);
  }
  return (
    <ul
      className="sets"
      aria-label={zoneLabel(kit, view, placed)}
      data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
      style={{ "--count": sets.size }}
    >
      {[...sets].map(([likeness, cards]) => {
        const card = cards.find(({ id }) => isHinted(`entity:${id}`)) ?? cards[0];
        const times = cards.length > 1 ? `×${cards.length}` : undefined;
        return (
          card && (
            <li key={likeness} data-several={times !== undefined}>
              <Piece shown={card} label={times && `${describeWhole(kit, view, card)} ${times}`}>
                <CardFace shown={card} />
                {times && <b className="sets-count">{times}</b>}
              </Piece>
            </li>
          )
        );
      })}
    </ul>
  );
}
