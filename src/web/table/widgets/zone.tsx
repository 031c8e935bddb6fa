import { type CSSProperties, type ReactNode, use } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useMediaQuery } from "../../ui/use-media-query.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, isConcealed } from "../layout/placement.ts";
import { statureOf } from "../layout/stature.ts";
import { useShownCount } from "../motion/unplayed.ts";
import { zoneLabel } from "../reading/descriptions.ts";
import { aimedAt } from "../reading/forecasts.ts";
import { WidgetContext, type ZoneProps } from "../widget-context.ts";
import { Figure } from "./figure.tsx";
import { Piece } from "./piece.tsx";

/** Widgets to act with, which another seat's zone is drawn without. */
const OWN_WIDGETS: readonly string[] = ["picker", "shop"];

/** With this many, a widget draws its pieces more compactly. */
const CROWDS: Readonly<Record<string, number>> = { fan: 7, figures: 4 };

/** On a phone the cards lie in rows: overlapping would leave too little of each to read or to touch. */
function rowsOnPhone(count: number): number {
  return count <= 3 ? 1 : Math.max(2, Math.ceil(count / 5));
}

/** Its distance, in cards, from the middle of its row, and that of its row from the middle of the fan. */
function fanPosition(index: number, count: number, rows: number): CSSProperties {
  const columns = Math.ceil(count / rows);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  return {
    "--offset": (index % columns) - (inRow - 1) / 2,
    "--row": row - (rows - 1) / 2,
    "--gaps": Math.max(inRow - 1, 1),
    "--columns": columns,
  };
}

function Pile({ placed, onOpen }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const anchor = anchorOf({ zone: placed.id, holder: placed.holder.id });
  const { length } = placed.zone.entities;
  const count = useShownCount(anchor, length);
  const icon = kit.look("zone", placed.id).icon;
  const { scarce } = kit.layout.zone(placed.id);
  if (scarce && length === 0 && count === 0) return null;
  return (
    <button
      type="button"
      className="pile"
      data-scarce={scarce}
      data-empty={count === 0}
      aria-label={`${zoneLabel(kit, view, placed)}: ${length}`}
      aria-haspopup="dialog"
      onClick={() => onOpen(placed)}
    >
      <span className="pile-cards" data-anchor={anchor}>
        <Icon name={icon ?? kit.layout.theme.emblem} />
      </span>
      <span className="pile-count">{count}</span>
      <span className="pile-name">{kit.label("zone", placed.id)}</span>
    </button>
  );
}

export function Zone({ placed, onOpen }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const narrow = useMediaQuery("(max-width: 700px), (max-aspect-ratio: 4 / 5)");
  const { id, holder, zone, widget, foreign } = placed;
  const { pointed, stateOf } = useChoosing();
  const Widget = use(WidgetContext)[widget];
  if (widget === "pile") return <Pile placed={placed} onOpen={onOpen} />;
  // Another seat's cards are only shown, and perhaps only as backs.
  const plain =
    widget === "sets" ? isConcealed(placed) && zone.entities.length > 0 : foreign && OWN_WIDGETS.includes(widget);
  if (Widget && !plain) return <Widget placed={placed} onOpen={onOpen} />;
  const { length } = zone.entities;
  const rows = widget === "fan" && narrow && !foreign ? rowsOnPhone(length) : 1;
  const anchor = anchorOf({ zone: id, holder: holder.id });
  const label = zoneLabel(kit, view, placed);

  if (isConcealed(placed)) {
    const backs = (
      <span className="backs" role="img" aria-label={`${label}: ${length}`} data-anchor={anchor}>
        {zone.entities.map((entity) => (
          <CardFace key={entity.id} shown={entity} />
        ))}
      </span>
    );
    if (zone.entities.every(({ definition }) => definition === undefined)) return backs;
    return (
      <button type="button" className="known-hand" aria-haspopup="dialog" onClick={() => onOpen(placed)}>
        {backs}
      </button>
    );
  }
  return (
    <ul
      className={foreign && (widget === "fan" || OWN_WIDGETS.includes(widget)) ? "row" : widget}
      aria-label={label}
      data-name={label}
      data-crowded={length >= (CROWDS[widget] ?? Number.POSITIVE_INFINITY)}
      data-anchor={anchor}
      style={{ "--rows": rows, "--count": length }}
    >
      {zone.entities.map((entity, index) => (
        <li
          key={keys.get(entity.id)}
          style={{ ...fanPosition(index, length, rows), "--stature": statureOf(kit, entity) }}
        >
          <Piece shown={entity}>
            {widget === "figures" ? (
              <Figure entity={entity} />
            ) : (
              <CardFace shown={stateOf(`entity:${entity.id}`) === "taken" ? aimedAt(entity, pointed) : entity} />
            )}
          </Piece>
        </li>
      ))}
    </ul>
  );
}
