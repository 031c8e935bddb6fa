import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { spareColor } from "../art.ts";
import { nameOf } from "../descriptions.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { type Reading, readingsOf } from "../readings.ts";
import { Portrait } from "./card-face.tsx";
import { Piece } from "./piece.tsx";
import { Badges, Bar, Orb, Shield } from "./stats.tsx";

const OWN_PLACE: readonly Reading["widget"][] = ["bar", "shield", "orb"];

/** A player in a duel, with all their numbers in little room. */
export function Plate({ player }: { readonly player: EntityView }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { definition = "", seat } = player;
  const readings = readingsOf(kit, view.params, player);
  const drawnAs = (wanted: Reading["widget"]): Reading[] => readings.filter(({ widget }) => widget === wanted);
  const tint = seat === view.seat ? kit.art(definition).color : spareColor(String(seat));
  return (
    <Piece shown={player}>
      <span className="plate" data-active={view.waitingFor === seat} style={{ "--tint": tint }}>
        <span className="figure-body">
          <Portrait definition={definition} />
        </span>
        <span className="plate-name">{nameOf(kit, view, player)}</span>
        <span className="vitals">
          {drawnAs("shield").map((reading) => (
            <Shield key={reading.stat} reading={reading} />
          ))}
          {drawnAs("bar").map((reading) => (
            <Bar key={reading.stat} reading={reading} />
          ))}
        </span>
        <Badges holder={player} readings={readings.filter(({ widget }) => !OWN_PLACE.includes(widget))} />
        <span className="orbs">
          {drawnAs("orb").map((reading) => (
            <Orb key={reading.stat} reading={reading} />
          ))}
        </span>
      </span>
    </Piece>
  );
}
