import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { CardText, Portrait } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { nameOf, zoneLabel } from "../reading/descriptions.ts";
import { isWorthShowing, readingsOf } from "../reading/readings.ts";

/** Each entity as a strip with its whole text, for rules that must stay in sight. */
export function Banners({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  if (placed.zone.entities.length === 0) return null;
  return (
    <ul className="banners" data-zone={placed.id} aria-label={zoneLabel(kit, view, placed)}>
      {placed.zone.entities.map((entity) => {
        const { id, definition } = entity;
        const readings = readingsOf(kit, view.params, entity).filter(({ widget, value }) =>
          isWorthShowing(widget, value),
        );
        return (
          <li key={id} style={{ "--tint": definition && kit.art(definition).color }}>
            <span className="banner-art">{definition !== undefined && <Portrait definition={definition} />}</span>
            <strong>{nameOf(kit, view, entity)}</strong>
            <span className="banner-stats">
              {readings.map(({ stat, icon, color, value }) => (
                <span key={stat} title={kit.label("stat", stat)} style={{ "--stat": color }}>
                  {icon !== undefined && <Icon name={icon} />}
                  <span className={icon && "visually-hidden"}>{kit.label("stat", stat)} </span>
                  {kit.number(value)}
                </span>
              ))}
            </span>
            <p>{definition !== undefined && <CardText parts={kit.wording.card(definition)} />}</p>
          </li>
        );
      })}
    </ul>
  );
}
