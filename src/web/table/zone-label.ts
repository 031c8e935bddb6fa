import type { View } from "../../engine/view.types.ts";
import { nameOf } from "./descriptions.ts";
import type { Kit } from "./kit.ts";
import type { PlacedZone } from "./placement.ts";

export function zoneLabel(kit: Kit, view: View, { id, holder }: PlacedZone): string {
  const foreign = holder.seat !== undefined && holder.seat !== view.seat;
  return foreign ? `${kit.label("zone", id)} (${nameOf(kit, view, holder)})` : kit.label("zone", id);
}
