import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { Chip } from "../cards/chip.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { describeWhole, nameOf, sentences } from "../reading/descriptions.ts";
import { readingsOf } from "../reading/readings.ts";
import { latestCards } from "../reading/turns.ts";
import { Piece } from "../widgets/piece.tsx";
import { Badges } from "../widgets/stats.tsx";
import { useRoundWords } from "./words.ts";

interface SeatProps {
  readonly player: EntityView;
  /** It is this seat's turn. */
  readonly active: boolean;
  /** Those of its zones that are drawn nowhere else. They are counted here. */
  readonly zones: readonly PlacedZone[];
  onOpen(pile: PlacedZone): void;
}

/** More of a seat's latest cards than this are left to the log. */
const MOST_LATEST = 4;

/** One player of several, in little room. Unless it is a target, it opens that player's face-up pile. */
export function Seat({ player, active, zones, onOpen }: SeatProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const words = useRoundWords();
  const isTarget = useChoosing().stateOf(`entity:${player.id}`) !== "idle";
  const latest = latestCards(view, player.seat, kit.layout.zone("players").shows).slice(-MOST_LATEST);
  const names = latest.map((definition) => kit.label("definition", definition));
  const rulesOf = ({ id }: PlacedZone): (typeof kit.rules.zones)[number] | undefined =>
    kit.rules.zones.find((zone) => zone.id === id);
  const pile = zones.find((placed) => placed.widget === "pile" && rulesOf(placed)?.seen === "all");
  const label = sentences([
    describeWhole(kit, view, player),
    ...zones.map(({ id, zone }) => `${kit.label("zone", id)}: ${zone.entities.length}`),
    names.length > 0 ? words.latest(names.join(", ")) : undefined,
  ]);
  const face = (
    <span className="seat" data-active={active} data-waited={view.waitingFor === player.seat}>
      <span className="seat-name">{nameOf(kit, view, player)}</span>
      <Badges
        holder={player}
        readings={readingsOf(kit, view.params, player).filter(({ widget }) => widget !== "orb")}
      />
      <span className="seat-zones">
        {zones.map((placed) => (
          <span key={placed.id} data-anchor={anchorOf({ zone: placed.id, holder: player.id })}>
            <Icon name={rulesOf(placed)?.look.icon} />
            {placed.zone.entities.length}
          </span>
        ))}
      </span>
      <span className="seat-latest" data-count={latest.length}>
        {latest.map((definition, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list only grows, and may hold a card twice
          <span key={index}>
            <Chip definition={definition} />
            <span>{names[index]}</span>
          </span>
        ))}
      </span>
    </span>
  );
  return pile === undefined || isTarget ? (
    <Piece shown={player} label={label}>
      {face}
    </Piece>
  ) : (
    <button type="button" aria-label={label} aria-haspopup="dialog" onClick={() => onOpen(pile)}>
      {face}
    </button>
  );
}
