import type { EntityView, View, ZoneRef, ZoneView } from "../../../engine/view.types.ts";
import { playersOf } from "../../match/entities.ts";
import { type Layout, opposite, PASSING_ZONES, type Place, type ZoneWidget } from "./layout.ts";

export interface PlacedZone {
  readonly id: string;
  readonly holder: EntityView;
  readonly zone: ZoneView;
  readonly widget: ZoneWidget;
  readonly place: Place;
  /** It belongs to another seat. */
  readonly foreign: boolean;
  /** It has no room to show its cards one by one. */
  readonly cramped?: boolean;
  /** For `stacks`, `cascades` and a heap of places: the cards that its entities hold. */
  readonly piled: readonly EntityView[];
}

/** Names a zone in the page, so that a card can fly to it. */
export function anchorOf({ zone, holder }: ZoneRef): string {
  return `${holder}/${zone}`;
}

const PIECE_WIDGETS: readonly ZoneWidget[] = [
  "fan",
  "row",
  "spotlight",
  "figures",
  "plates",
  "free",
  "seats",
  "compass",
  "heap",
  "cascades",
  "supply",
  "sets",
  "rack",
  "stacks",
  "picker",
  "slots",
  "shop",
  "troops",
  "tiles",
  "groups",
  "plays",
  "map",
  "wares",
  "choices",
  "belt",
];

/** Whether the widget draws each entity by itself, so that one can be pointed at. */
export function showsPieces(widget: ZoneWidget): boolean {
  return PIECE_WIDGETS.includes(widget);
}

/** Whether the widget draws its zone as far as the animation has got, and so needs no flights. */
export function followsAnimation(widget: ZoneWidget): boolean {
  return widget === "spotlight" || widget === "trick";
}

/** A play that waits on a stack is drawn as the card that was played. */
function asCard(entity: EntityView): EntityView {
  const card = entity.play?.card;
  return typeof card === "object" && card !== null ? { ...entity, definition: card.definition } : entity;
}

function piledOn(layout: Layout, widget: ZoneWidget, entity: EntityView): readonly EntityView[] {
  if (widget === "stacks") return pileOf(layout, entity)?.entities ?? [];
  if (widget !== "cascades" && widget !== "heap") return [];
  return Object.values(entity.zones).flatMap(({ entities }) => entities);
}

/** Whether its entities are places that hold cards, and not cards. */
export function holdsPlaces({ entities }: ZoneView): boolean {
  return entities.some(({ zones }) => Object.keys(zones).length > 0);
}

/** Every zone that has a place of its own, a story's included. The rest are drawn on the entities that have them. */
export function placeZones(layout: Layout, view: View): PlacedZone[] {
  const seated = [view.table, ...playersOf(view)];
  const stories = seated.flatMap(({ zones }) =>
    Object.entries(zones).flatMap(([id, { entities }]) => (layout.zone(id).widget === "story" ? entities : [])),
  );
  return [...seated, ...stories].flatMap((holder) =>
    Object.entries(holder.zones).flatMap(([id, zone]): PlacedZone[] => {
      const { widget, place } = layout.zone(id);
      if (widget === "hidden" || widget === "forecast" || widget === "badges") return [];
      if (PASSING_ZONES.includes(id) && zone.entities.length === 0) return [];
      const placed = (foreign: boolean, shown: ZoneView): PlacedZone => {
        const piled = shown.entities.flatMap((entity) => piledOn(layout, widget, entity));
        const seating = layout.zone("players").widget;
        const cramped = foreign && (seating === "compass" || (seating === "plates" && widget === "fan"));
        return { id, holder, widget, foreign, cramped, piled, zone: shown, place: foreign ? opposite(place) : place };
      };
      if (PASSING_ZONES.includes(id)) return [placed(false, { entities: zone.entities.map(asCard) })];
      if (id !== "players") return [placed(holder.seat !== undefined && holder.seat !== view.seat, zone)];
      return zone.entities.map((player) => placed(player.seat !== view.seat, { entities: [player] }));
    }),
  );
}

/** Another seat's hand, of which nothing is known or for which there is no room. It is drawn small, as one picture. */
export function isConcealed({ widget, foreign, cramped, zone }: PlacedZone): boolean {
  const held = widget === "fan" || widget === "sets" || widget === "picker";
  return held && foreign && (cramped || zone.entities.every(({ definition }) => definition === undefined));
}

/** The zone that makes an entity a stack: the one that is drawn as `stacks` too, or else its first. */
export function pileOf(layout: Layout, { zones }: EntityView): (ZoneView & { readonly id: string }) | undefined {
  const piles = Object.entries(zones).map(([id, zone]) => ({ ...zone, id }));
  return piles.find(({ id }) => layout.zone(id).widget === "stacks") ?? piles[0];
}

/** The ids of the entities that can be pointed at where they are. */
export function piecesOf(zones: readonly PlacedZone[]): Set<number> {
  const open = zones.filter((placed) => showsPieces(placed.widget) && !isConcealed(placed));
  const drawn = open.flatMap(({ widget, zone, piled }) =>
    widget === "heap" && !holdsPlaces(zone) ? zone.entities.slice(-1) : [...zone.entities, ...piled],
  );
  return new Set(drawn.map(({ id }) => id));
}
