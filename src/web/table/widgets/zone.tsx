import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useMediaQuery } from "../../ui/use-media-query.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { useShownCount } from "../motion/unplayed.ts";
import { anchorOf, isConcealed, type PlacedZone } from "../placement.ts";
import { Banners } from "../scoring/banners.tsx";
import { Chart } from "../scoring/chart.tsx";
import { Picker } from "../scoring/picker.tsx";
import { Shop } from "../scoring/shop.tsx";
import { Slots } from "../scoring/slots.tsx";
import { zoneLabel } from "../zone-label.ts";
import { CardFace } from "./card-face.tsx";
import { Figure } from "./figure.tsx";
import { Piece } from "./piece.tsx";
import { Plays } from "./plays.tsx";
import { Rack } from "./rack.tsx";
import { Route } from "./route.tsx";
import { Sets } from "./sets.tsx";
import { Spotlight } from "./spotlight.tsx";
import { Stacks } from "./stacks.tsx";
import { Supply } from "./supply.tsx";
import { Tally } from "./tally.tsx";
import { Track } from "./track.tsx";
import { Troops } from "./troops.tsx";

export interface ZoneProps {
  readonly placed: PlacedZone;
  onOpen(pile: PlacedZone): void;
}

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
  const icon = kit.rules.zones.find(({ id }) => id === placed.id)?.look.icon;
  return (
    <button
      type="button"
      className="pile"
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
  if (widget === "pile") return <Pile placed={placed} onOpen={onOpen} />;
  if (widget === "tally") return <Tally placed={placed} onOpen={onOpen} />;
  if (widget === "spotlight") return <Spotlight placed={placed} onOpen={onOpen} />;
  if (widget === "route") return <Route placed={placed} onOpen={onOpen} />;
  if (widget === "stacks") return <Stacks placed={placed} onOpen={onOpen} />;
  if (widget === "troops" || widget === "tiles" || widget === "groups")
    return <Troops placed={placed} onOpen={onOpen} />;
  if (widget === "plays") return <Plays placed={placed} onOpen={onOpen} />;
  if (widget === "track") return <Track placed={placed} onOpen={onOpen} />;
  if (widget === "picker" && !foreign) return <Picker placed={placed} />;
  if (widget === "slots") return <Slots placed={placed} />;
  if (widget === "shop" && !foreign) return <Shop placed={placed} />;
  if (widget === "banners") return <Banners placed={placed} />;
  if (widget === "chart") return <Chart placed={placed} />;
  if (widget === "supply") return <Supply placed={placed} onOpen={onOpen} />;
  if (widget === "sets" && (!isConcealed(placed) || zone.entities.length === 0))
    return <Sets placed={placed} onOpen={onOpen} />;
  if (widget === "rack") return <Rack placed={placed} onOpen={onOpen} />;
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
      className={foreign && ["fan", "picker", "shop"].includes(widget) ? "row" : widget}
      aria-label={label}
      data-name={label}
      data-anchor={anchor}
      style={{ "--rows": rows, "--count": length }}
    >
      {zone.entities.map((entity, index) => (
        <li key={keys.get(entity.id)} style={fanPosition(index, length, rows)}>
          <Piece shown={entity}>
            {widget === "figures" ? <Figure entity={entity} /> : <CardFace shown={entity} />}
          </Piece>
        </li>
      ))}
    </ul>
  );
}
