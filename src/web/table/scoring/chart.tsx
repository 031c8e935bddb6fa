import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { nameOf, zoneLabel } from "../reading/descriptions.ts";

/** A button that opens a table of the zone's entities, the topmost first. */
export function Chart({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const [open, setOpen] = useState(false);
  const { columns = [] } = kit.layout.zone(placed.id);
  const label = zoneLabel(kit, view, placed);
  const colorOf = (stat: string): string | undefined => safeColor(kit.look("stat", stat).color);
  return (
    <>
      <button
        type="button"
        className="chart-button"
        aria-haspopup="dialog"
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <Icon name={kit.look("zone", placed.id).icon ?? kit.layout.theme.emblem} />
        <span className="chart-name">{label}</span>
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <table className="chart">
            <thead>
              <tr>
                <td />
                {columns.map((stat) => (
                  <th key={stat} scope="col">
                    {kit.label("stat", stat)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {placed.zone.entities.toReversed().map((entity) => (
                <tr key={entity.id}>
                  <th scope="row">{nameOf(kit, view, entity)}</th>
                  {columns.map((stat) => (
                    <td key={stat} style={{ color: colorOf(stat) }}>
                      {kit.number(entity.stats[stat] ?? 0)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
    </>
  );
}
