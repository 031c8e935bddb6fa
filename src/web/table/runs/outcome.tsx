import type { ReactNode } from "react";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { nameOf, zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";

/** What was chosen or dealt, and the story of what followed. */
export function Outcome({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { entities } = placed.zone;
  // An answer that can be given again is told once.
  const told = new Map(entities.map((entity) => [entity.definition ?? "", entity]));
  return (
    <ul className="outcome" aria-label={zoneLabel(kit, view, placed)} data-zone={placed.id}>
      {[...told].map(([definition, entity]) => (
        <li key={definition}>
          <b>{nameOf(kit, view, entity)}</b> {kit.wording.reminder("definition", definition)}
        </li>
      ))}
    </ul>
  );
}
