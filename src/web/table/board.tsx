import { type ReactNode, use } from "react";
import { ownPlayer } from "../match/entities.ts";
import { spreadOf } from "./choosing/spread.tsx";
import { ActionButtons } from "./choosing/step-button.tsx";
import { useFrame } from "./frame-context.ts";
import { useKit } from "./kit.ts";
import type { Place } from "./layout/layout.ts";
import type { PlacedZone } from "./layout/placement.ts";
import { stageShares } from "./layout/stature.ts";
import { readingsOf } from "./reading/readings.ts";
import { type BoardProps, WidgetContext } from "./widget-context.ts";
import { Fixtures } from "./widgets/fixtures.tsx";
import { Orb } from "./widgets/stats.tsx";
import { Zone } from "./widgets/zone.tsx";

interface ZonesProps {
  readonly zones: readonly PlacedZone[];
  onOpen(pile: PlacedZone): void;
}

export function ZonesAt({ place, zones, onOpen }: ZonesProps & { readonly place: Place }): ReactNode {
  const drawn = zones
    .filter((placed) => placed.place === place)
    .map((placed) => {
      // Each player's figure is placed by itself, though they share one zone.
      const part = placed.id === "players" ? placed.zone.entities[0]?.seat : placed.holder.seat;
      return <Zone key={`${part}/${placed.id}`} placed={placed} onOpen={onOpen} />;
    });
  return [...drawn, <Fixtures key="fixtures" place={place} />];
}

/** Every place but the header. */
export function Board({ covered, ...zones }: BoardProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const inert = covered || spreadOf(kit.layout, view) !== undefined;
  const { Board: OwnBoard } = use(WidgetContext);
  if (OwnBoard) return <OwnBoard covered={inert} {...zones} />;
  const player = ownPlayer(view);
  const orbs = player ? readingsOf(kit, view.params, player).filter(({ widget }) => widget === "orb") : [];
  const at = (place: Place): ReactNode => (
    <div className={`place-${place}`}>
      <ZonesAt place={place} {...zones} />
    </div>
  );
  return (
    <div className="board" inert={inert}>
      {at("far")}
      <div className="stage" style={stageShares(kit, zones.zones)}>
        {at("left")}
        {at("center")}
        {at("right")}
      </div>
      {at("near")}
      <div className="dock">
        {at("bottom")}
        <ActionButtons />
        <div className="orbs">
          {orbs.map((reading) => (
            <Orb key={reading.stat} reading={reading} />
          ))}
        </div>
        {at("bottom-left")}
        {at("bottom-right")}
      </div>
    </div>
  );
}
