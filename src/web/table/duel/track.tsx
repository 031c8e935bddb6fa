import type { ReactNode } from "react";
import { playersOf } from "../../match/entities.ts";
import { Icon } from "../../ui/icon.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { nameOf, zoneLabel } from "../reading/descriptions.ts";
import { seatOnTurn } from "../reading/turns.ts";
import type { ZoneProps } from "../widget-context.ts";

/** A zone's entities as the steps of a turn, with the current one lit, and what the actions on offer are for. */
export function Track({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { words } = kit;
  const { current = "" } = kit.layout.zone(placed.id);
  const now = placed.holder.stats[current];
  const seat = seatOnTurn(view);
  const whose = (active: number): string => {
    if (active === view.seat && !kit.spectating) return words.yourTurn;
    return playersOf(view).length === 2 && !kit.spectating ? words.rivalsTurn : words.turnOf(words.seat(active + 1));
  };
  const advice = view.choice?.options
    .map(({ action }) => action.type === "do" && kit.wording.reminder("action", action.action))
    .find(Boolean);
  return (
    <div className="track" data-own={seat === view.seat}>
      {seat !== undefined && <span className="track-turn">{whose(seat)}</span>}
      <ol aria-label={zoneLabel(kit, view, placed)}>
        {placed.zone.entities.map((step) => (
          <li key={step.id} aria-current={step.id === now ? "step" : undefined} title={nameOf(kit, view, step)}>
            <Icon name={kit.art(step.definition ?? "").icon} />
            <span>{nameOf(kit, view, step)}</span>
          </li>
        ))}
      </ol>
      {advice && <p className="track-advice">{advice}</p>}
    </div>
  );
}
