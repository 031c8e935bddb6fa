import { type ReactNode, use } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Chip } from "../cards/chip.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { rewindCounts, UnplayedContext, useShownCount } from "../motion/unplayed.ts";
import { sentences, zoneLabel } from "../reading/descriptions.ts";
import { countsOf, describeHoldings, listHoldings } from "../reading/holdings.ts";
import type { ZoneProps } from "../widget-context.ts";

/** A pile with what it holds laid out beside it. It opens as any pile does. */
export function Tally({ placed, onOpen }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { id, holder, zone } = placed;
  const anchor = anchorOf({ zone: id, holder: holder.id });
  const size = useShownCount(anchor, zone.entities.length);
  const counts = countsOf(zone);
  const shown = listHoldings(kit, rewindCounts(anchor, counts, use(UnplayedContext)));
  const icon = kit.look("zone", id).icon;
  const heading = `${zoneLabel(kit, view, placed)}: ${zone.entities.length}`;
  return (
    <button
      type="button"
      className="tally"
      data-empty={size === 0}
      aria-label={sentences([heading, describeHoldings(kit, listHoldings(kit, counts))])}
      aria-haspopup="dialog"
      onClick={() => onOpen(placed)}
    >
      <span className="pile" data-empty={size === 0}>
        <span className="pile-cards" data-anchor={anchor}>
          <Icon name={icon ?? kit.layout.theme.emblem} />
        </span>
        <span className="pile-count">{size}</span>
      </span>
      <span className="tally-entries">
        {shown.map(({ definition, count }) => (
          <span key={definition} className="tally-entry" data-definition={definition}>
            <Chip definition={definition} />
            <b key={count}>{count}</b>
            <span className="holding-name">{kit.label("definition", definition)}</span>
          </span>
        ))}
      </span>
    </button>
  );
}
