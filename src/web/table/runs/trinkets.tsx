import { type ReactNode, use, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { nameOf, notesOf, zoneLabel } from "../reading/descriptions.ts";
import { readingsOf } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Item, Medallion } from "./wares.tsx";

/** Any number of lasting things in a row, each with its counter. The row is one button, which lists them in full. */
export function Trinkets({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const inspect = use(InspectContext);
  const [open, setOpen] = useState(false);
  const { entities } = placed.zone;
  const label = zoneLabel(kit, view, placed);
  if (entities.length === 0) return null;
  const notes = new Map(
    entities.flatMap((entity) => (open ? notesOf(kit, view, entity) : [])).map(({ title, text }) => [text, title]),
  );
  return (
    <>
      <button
        type="button"
        className="trinkets"
        data-zone={placed.id}
        data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
        aria-label={`${label}: ${entities.map((entity) => nameOf(kit, view, entity)).join(", ")}`}
        aria-haspopup="dialog"
        onClick={() => {
          inspect(undefined);
          setOpen(true);
        }}
      >
        {entities.map((entity) => {
          const counter = readingsOf(kit, view.params, entity).find(({ value }) => value !== 0);
          return (
            <span
              key={keys.get(entity.id)}
              className="keepsake"
              data-key={keys.get(entity.id)}
              onPointerEnter={({ pointerType, currentTarget: element }) =>
                pointerType === "mouse" && inspect({ shown: entity, key: `entity:${entity.id}`, element })
              }
              onPointerLeave={() => inspect(undefined)}
            >
              <Medallion definition={entity.definition ?? ""} />
              {counter && <b>{counter.value}</b>}
            </span>
          );
        })}
      </button>
      {open && (
        <Dialog title={`${label}: ${entities.length}`} onClose={() => setOpen(false)}>
          <ul className="trinket-list">
            {entities.map((entity) => (
              <li key={entity.id}>
                <Item entity={entity} />
              </li>
            ))}
          </ul>
          {[...notes].map(([text, title]) => (
            <p key={text} className="muted">{`${title}: ${text}`}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
