import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardBack, Portrait, Tags } from "../cards/card-face.tsx";
import { Corners, cornersOf } from "../cards/card-numbers.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { readingsOf } from "../reading/readings.ts";
import { Badges } from "../widgets/stats.tsx";

/** A lit icon for each action that the card can take now, and a dim one for an ability that it cannot use. */
function Deeds({ entity }: { readonly entity: EntityView }): ReactNode {
  const kit = useKit();
  const open = useChoosing().actionsOf(`entity:${entity.id}`);
  const hasAbility = Boolean(kit.definition(entity.definition)?.abilities.length);
  return (
    <span className="deeds">
      {kit.rules.actions
        .filter(({ id, uses }) => open.includes(id) || (uses && hasAbility))
        .map(({ id, look }) => (
          <span key={id} className="deed" data-open={open.includes(id)}>
            <Icon name={look.icon} />
          </span>
        ))}
    </span>
  );
}

interface UnitProps {
  readonly entity: EntityView;
  /** Only a strip of it shows, at this edge. */
  readonly peeks: "top" | "bottom" | undefined;
}

/** A card in play. It gives up its text, which the inspector has, for its numbers and statuses. */
export function Unit({ entity, peeks }: UnitProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { definition } = entity;
  if (definition === undefined) return <CardBack />;
  const { color, frame } = kit.art(definition);
  const readings = readingsOf(kit, view.params, entity).filter(({ widget }) => widget !== "gem");
  const corners = cornersOf(readings);
  return (
    <span className="card unit" data-frame={frame} data-peeks={peeks} style={{ "--tint": color }}>
      <span className="card-art">
        <Portrait definition={definition} />
      </span>
      <span className="unit-name">{kit.label("definition", definition)}</span>
      <Tags definition={definition} />
      <Badges holder={entity} readings={readings.filter((reading) => !corners.includes(reading))} />
      <Deeds entity={entity} />
      <Corners shown={entity} corners={corners} />
    </span>
  );
}
