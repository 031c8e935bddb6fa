// The board of a game whose players are a `compass`: they sit round the table, with what is played between them.
import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { playersOf } from "../../match/entities.ts";
import { ActionButtons } from "../choosing/step-button.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { nameOf } from "../reading/descriptions.ts";
import { readingsOf } from "../reading/readings.ts";
import type { BoardProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { Badges } from "../widgets/stats.tsx";
import { Zone } from "../widgets/zone.tsx";
import { LastTrick } from "./last-trick.tsx";
import "./compass.css";
import "./compass-phone.css";

/** By the number of seats: where each sits, from your own onwards. Play passes to the left. */
const SIDES: Readonly<Record<number, readonly string[]>> = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
};
const ALL_SIDES = ["south", "west", "north", "east"];

/** Cards that go to a zone that is not drawn, such as a player's tricks, fly here. */
function Nameplate({ player }: { readonly player: EntityView }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const unseen = Object.keys(player.zones).filter((zone) => kit.layout.zone(zone).widget === "hidden");
  return (
    <Piece shown={player}>
      <span className="nameplate" data-waited={view.waitingFor === player.seat}>
        <span className="nameplate-name">{nameOf(kit, view, player)}</span>
        <Badges holder={player} readings={readingsOf(kit, view.params, player)} />
        {unseen.map((zone) => (
          <span key={zone} data-anchor={anchorOf({ zone, holder: player.id })} />
        ))}
      </span>
    </Piece>
  );
}

export function Compass({ zones, covered, onOpen }: BoardProps): ReactNode {
  const { view } = useFrame();
  const players = playersOf(view);
  const fromYou = [...players.slice(view.seat), ...players.slice(0, view.seat)];
  const sides = SIDES[players.length] ?? ALL_SIDES;
  const draw = (seat: number | undefined, wanted: (placed: PlacedZone) => boolean): ReactNode =>
    zones
      .filter(({ id, holder, place }) => id !== "players" && place !== "header" && holder.seat === seat)
      .filter(wanted)
      .map((placed) => <Zone key={placed.id} placed={placed} onOpen={onOpen} />);
  const isTrick = ({ widget }: PlacedZone): boolean => widget === "trick";
  const isDocked = ({ place }: PlacedZone): boolean => place === "bottom";

  return (
    <div className="board compass" inert={covered}>
      <div className="compass-hand">
        {draw(view.seat, isDocked)}
        <ActionButtons />
      </div>
      {fromYou.map((player, index) => (
        <div key={player.seat} className="compass-seat" data-side={sides[index]}>
          <Nameplate player={player} />
          {draw(player.seat, (placed) => !isTrick(placed) && !isDocked(placed))}
        </div>
      ))}
      <div className="compass-middle">
        {fromYou.map((player, index) => (
          <div key={player.seat} data-side={sides[index]}>
            {draw(player.seat, isTrick)}
          </div>
        ))}
        <div className="compass-shared">{draw(undefined, () => true)}</div>
      </div>
      <LastTrick />
    </div>
  );
}
