// The board of a game that has `cascades`: its other zones in a row, and the columns below them.
import type { ReactNode } from "react";
import { actionStep } from "../choosing/routes.ts";
import { StepButton } from "../choosing/step-button.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import type { BoardProps, Widgets } from "../widget-context.ts";
import { Zone } from "../widgets/zone.tsx";
import { Cascades } from "./cascades.tsx";
import "./patience.css";

/** Fewer columns than this would make the cards too large for the row above them. */
const FEWEST_COLUMNS = 7;

function Patience({ zones, covered, onOpen }: BoardProps): ReactNode {
  const { rules, layout } = useKit();
  const { first } = useChoosing();
  const columns = zones.filter(({ widget }) => widget === "cascades");
  const above = zones.filter(({ widget, place }) => widget !== "cascades" && place !== "header");
  const count = Math.max(FEWEST_COLUMNS, ...columns.map(({ zone }) => zone.entities.length));
  const inZones = zones.flatMap(({ id }) => layout.zone(id).actions ?? []);
  const buttons = rules.actions
    .flatMap(({ id }) => (inZones.includes(id) ? [] : actionStep(id)))
    .filter(({ key }) => first.some((step) => step.key === key));
  const draw = (placed: PlacedZone): ReactNode => <Zone key={placed.id} placed={placed} onOpen={onOpen} />;
  return (
    <div className="board patience" inert={covered} style={{ "--columns": count }}>
      <div className="patience-row">
        <div>{above.filter(({ place }) => place !== "right").map(draw)}</div>
        <div>{above.filter(({ place }) => place === "right").map(draw)}</div>
      </div>
      {columns.map(draw)}
      <div className="actions">
        {buttons.map((step) => (
          <StepButton key={step.key} step={step} />
        ))}
      </div>
    </div>
  );
}

export const PATIENCE_WIDGETS: Widgets = { Board: Patience, cascades: Cascades };
