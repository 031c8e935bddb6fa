import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { type Art, spareColor } from "../../../lang/looks/art.ts";
import { Illustration } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { Portrait } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { nameOf, shownTags } from "../reading/descriptions.ts";
import { guisesOf } from "../reading/guises.ts";
import { type Reading, readingsOf } from "../reading/readings.ts";
import { Piece } from "../widgets/piece.tsx";
import { Badges, Orb, Vitals } from "../widgets/stats.tsx";
import { Crystals } from "./crystals.tsx";

const OWN_PLACE: readonly Reading["widget"][] = ["bar", "shield", "orb", "crystals"];

/** The art that the `portrait` zone lends: that of its first card's class or tribe, or else the card's own. */
function likenessOf(kit: Kit, { zones }: EntityView): Pick<Art, "icon" | "color"> | undefined {
  const definition = zones[kit.layout.zone("players").portrait ?? ""]?.entities[0]?.definition;
  if (definition === undefined) return undefined;
  const art = kit.art(definition);
  const look = shownTags(kit, definition)[0]?.look;
  return { icon: look?.icon ?? art.icon, color: safeColor(look?.color) ?? art.color };
}

/** A player in a duel, with all their numbers in little room. */
export function Plate({ player }: { readonly player: EntityView }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { definition = "", seat } = player;
  const readings = readingsOf(kit, view.params, player);
  const drawnAs = (wanted: Reading["widget"]): Reading[] => readings.filter(({ widget }) => widget === wanted);
  const likeness = likenessOf(kit, player);
  const tint = likeness?.color ?? (seat === view.seat ? kit.art(definition).color : spareColor(String(seat)));
  return (
    <Piece shown={player}>
      <span
        className="plate"
        data-active={view.waitingFor === seat}
        data-guise={guisesOf(kit, player)}
        style={{ "--tint": tint }}
      >
        <span className="figure-body">
          {likeness ? <Illustration name={likeness.icon} /> : <Portrait definition={definition} />}
        </span>
        <span className="plate-name">{nameOf(kit, view, player)}</span>
        <Vitals readings={readings} />
        <Badges holder={player} readings={readings.filter(({ widget }) => !OWN_PLACE.includes(widget))} />
        <span className="orbs">
          {drawnAs("orb").map((reading) => (
            <Orb key={reading.stat} reading={reading} />
          ))}
          {drawnAs("crystals").map((reading) => (
            <Crystals key={reading.stat} reading={reading} />
          ))}
        </span>
      </span>
    </Piece>
  );
}
