import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { CardBack, CardFace } from "../cards/card-face.tsx";
import { actionStep } from "../choosing/routes.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, holdsPlaces, type PlacedZone } from "../layout/placement.ts";
import { sentences, zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Bed, LaidCard, Landing, useHolderNames } from "./spot.tsx";
import "./laid.css";

interface CardsProps {
  readonly cards: readonly EntityView[];
  readonly peeks: number;
  readonly label: string;
}

/** The top card and those that peek out. One more lies hidden beneath, to be seen when they are lifted. */
function Cards({ cards, peeks, label }: CardsProps): ReactNode {
  const { keys } = useFrame();
  const shown = cards.slice(-(peeks + 2));
  const covered = Math.max(0, shown.length - peeks - 1);
  return (
    <ul aria-label={`${label}: ${cards.length}`}>
      {shown.map((card, index) => {
        const onTop = index === shown.length - 1;
        return (
          <li key={keys.get(card.id)} style={{ "--peek": Math.max(0, index - covered) }} aria-hidden={!onTop}>
            {onTop ? <LaidCard card={card} /> : <CardFace shown={card} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Face down. A tap takes the first of its actions that is legal, or says why the last is not. */
function Stock({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const choosing = useChoosing();
  const { id, holder, zone } = placed;
  const { actions = [] } = kit.layout.zone(id);
  const action = actions.find((each) => choosing.first.some(({ key }) => key === actionStep(each).key));
  const { key } = actionStep(action ?? actions.at(-1) ?? "");
  const { length } = zone.entities;
  const icon = action && kit.look("zone", id).icon;
  return (
    <button
      type="button"
      className="heap"
      data-step={key}
      data-state={choosing.stateOf(key)}
      data-hinted={choosing.isHinted(key)}
      aria-label={sentences([`${zoneLabel(kit, view, placed)}: ${length}`, action && kit.label("action", action)])}
      aria-disabled={action === undefined}
      onClick={() => choosing.take(key)}
    >
      <Bed icon={icon} anchors={[anchorOf({ zone: id, holder: holder.id })]} />
      {length > 0 && <CardBack />}
      {length > 0 && <span className="pile-count">{length}</span>}
    </button>
  );
}

/** Cards squared up, of which the top one is in reach. A zone of places, such as foundations, has a heap for each. */
export function Heap({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { id, holder, zone } = placed;
  const names = useHolderNames(zone.entities);
  const { peeks = 0 } = kit.layout.zone(id);
  if (kit.rules.zones.find((each) => each.id === id)?.seen === "none") return <Stock placed={placed} />;
  if (!holdsPlaces(zone)) {
    return (
      <div className="heap" style={{ "--peeks": peeks }}>
        <Bed icon={undefined} anchors={[anchorOf({ zone: id, holder: holder.id })]} />
        <Cards cards={zone.entities} peeks={peeks} label={zoneLabel(kit, view, placed)} />
      </div>
    );
  }
  return zone.entities.map((place, index) => (
    <div key={place.id} className="heap">
      <Bed
        icon={kit.definition(place.definition)?.look.icon}
        anchors={Object.keys(place.zones).map((own) => anchorOf({ zone: own, holder: place.id }))}
      />
      <Cards
        cards={Object.values(place.zones).flatMap(({ entities }) => entities)}
        peeks={0}
        label={names[index] ?? ""}
      />
      <Landing holder={place} label={names[index] ?? ""} />
    </div>
  ));
}
