// The board of a game whose players are `plates`: two sides that face each other, with what they share between them.
import type { ReactNode } from "react";
import { ActionButtons } from "../choosing/step-button.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { ZoneWidget } from "../layout/layout.ts";
import type { PlacedZone } from "../layout/placement.ts";
import type { BoardProps } from "../widget-context.ts";
import { Showcase } from "../widgets/showcase.tsx";
import { Zone } from "../widgets/zone.tsx";
import { Plate } from "./plate.tsx";
import { Rank } from "./rank.tsx";

type Part = "plate" | "piles" | "hand" | "field" | "gear";

const PARTS: Partial<Record<ZoneWidget, Part>> = { plates: "plate", pile: "piles", fan: "hand" };

function areaOf({ id, widget, holder, foreign }: PlacedZone, gear: readonly string[]): string {
  if (widget !== "plates" && holder.seat === undefined) return "shared";
  return `${foreign ? "far" : "near"}-${gear.includes(id) ? "gear" : (PARTS[widget] ?? "field")}`;
}

/** In the order in which they are read, and in which the number keys count their cards. */
const AREAS = [
  "near-hand",
  "near-field",
  "near-gear",
  "shared",
  "far-field",
  "far-plate",
  "far-gear",
  "far-hand",
  "far-piles",
  "near-plate",
  "near-piles",
] as const;

export function Duel({ zones, covered, onOpen }: BoardProps): ReactNode {
  const { view } = useFrame();
  const { taken } = useChoosing();
  const { layout } = useKit();
  const { gear = [] } = layout.zone("players");
  const draw = (placed: PlacedZone): ReactNode =>
    placed.widget === "plates" ? (
      placed.zone.entities.map((player) => <Plate key={player.seat} player={player} />)
    ) : layout.zone(placed.id).positions ? (
      <Rank key={`${placed.holder.seat}/${placed.id}`} placed={placed} />
    ) : (
      <Zone key={`${placed.holder.seat}/${placed.id}`} placed={placed} onOpen={onOpen} />
    );
  return (
    <div className="board duel" inert={covered} data-targeting={taken.length > 0 || view.choice?.type === "pick"}>
      {AREAS.filter((area) => gear.length > 0 || !area.endsWith("gear")).map((area) => (
        <div key={area} className={area.endsWith("gear") ? `duel-${area} gear` : `duel-${area}`}>
          {zones.filter((placed) => placed.place !== "header" && areaOf(placed, gear) === area).map(draw)}
        </div>
      ))}
      <ActionButtons />
      <Showcase />
    </div>
  );
}
