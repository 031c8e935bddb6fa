// The board of a game whose players are `seats`: all of them along the top, what they share, then the turn, then you.
import type { ReactNode } from "react";
import { playersOf } from "../../match/entities.ts";
import { ActionButtons } from "../choosing/step-button.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { readingsOf } from "../reading/readings.ts";
import { activeSeat } from "../reading/turns.ts";
import type { BoardProps } from "../widget-context.ts";
import { Showcase } from "../widgets/showcase.tsx";
import { Orb } from "../widgets/stats.tsx";
import { Zone } from "../widgets/zone.tsx";
import { Seat } from "./seat.tsx";

export function Round({ zones, covered, onOpen }: BoardProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const active = activeSeat(view);
  const players = playersOf(view);
  const player = players[active];
  const orbs = player ? readingsOf(kit, view.params, player).filter(({ widget }) => widget === "orb") : [];
  const drawn = zones.filter(({ id, place }) => id !== "players" && place !== "header");
  const heldBy = (seat: number | undefined): PlacedZone[] => drawn.filter(({ holder }) => holder.seat === seat);
  const isDocked = ({ id }: PlacedZone): boolean => kit.layout.zone(id).place.startsWith("bottom");
  const draw = (placed: PlacedZone): ReactNode => (
    <Zone key={`${placed.holder.seat}/${placed.id}`} placed={placed} onOpen={onOpen} />
  );
  const { yourTurn, turnOf } = kit.words;
  const whose = active === view.seat && !kit.spectating ? yourTurn : turnOf(kit.words.seat(active + 1));

  return (
    <div className="board round" inert={covered} data-own={view.waitingFor === view.seat}>
      {(["bottom", "bottom-left", "bottom-right"] as const).map((place) => (
        <div key={place} className={`round-${place}`}>
          {heldBy(view.seat)
            .filter((placed) => placed.place === place)
            .map(draw)}
        </div>
      ))}
      <div className="round-shared">{heldBy(undefined).map(draw)}</div>
      <section className="round-turn" aria-label={whose}>
        <h2>{whose}</h2>
        <div className="round-orbs">
          {orbs.map((reading) => (
            <div key={reading.stat}>
              <Orb reading={reading} />
              <span aria-hidden="true">{kit.label("stat", reading.stat)}</span>
            </div>
          ))}
        </div>
        {heldBy(active)
          .filter((placed) => !isDocked(placed))
          .map(draw)}
      </section>
      <ul className="round-seats" aria-label={kit.label("zone", "players")}>
        {players.map((each) => (
          <li key={each.seat}>
            <Seat
              player={each}
              active={each.seat === active}
              zones={each.seat === view.seat ? [] : heldBy(each.seat).filter(isDocked)}
              onOpen={onOpen}
            />
          </li>
        ))}
      </ul>
      <ActionButtons />
      <Showcase />
    </div>
  );
}
