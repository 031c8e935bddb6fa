import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { CardBack } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Bed, LaidCard, Landing, useHolderNames } from "./spot.tsx";
import "./laid.css";

/** How much of a face-down card shows, where 1 is what shows of a face-up one. */
const BACK_SHOWS = 0.35;

function Cascade({ column, name }: { readonly column: EntityView; readonly name: string }): ReactNode {
  const kit = useKit();
  const { keys } = useFrame();
  const cards = Object.values(column.zones).flatMap(({ entities }) => entities);
  const drop = (index: number): number =>
    cards.slice(0, index).reduce((sum, { definition }) => sum + (definition === undefined ? BACK_SHOWS : 1), 0);
  return (
    <li className="cascade" style={{ "--drops": drop(cards.length - 1) }}>
      <Bed
        icon={kit.definition(column.definition)?.look.icon}
        anchors={Object.keys(column.zones).map((zone) => anchorOf({ zone, holder: column.id }))}
      />
      <ul aria-label={name}>
        {cards.map((card, index) => (
          <li key={keys.get(card.id)} style={{ "--drop": drop(index) }}>
            {card.definition === undefined ? (
              <span className="laid-back" role="img" aria-label={kit.words.faceDown} data-key={keys.get(card.id)}>
                <CardBack />
              </span>
            ) : (
              <LaidCard card={card} />
            )}
          </li>
        ))}
      </ul>
      <Landing holder={column} label={name} />
    </li>
  );
}

/** Columns side by side. Each runs down the table with the cards of all its zones, overlapping. */
export function Cascades({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const names = useHolderNames(placed.zone.entities);
  return (
    <ul className="cascades" aria-label={zoneLabel(kit, view, placed)}>
      {placed.zone.entities.map((column, index) => (
        <Cascade key={column.id} column={column} name={names[index] ?? ""} />
      ))}
    </ul>
  );
}
