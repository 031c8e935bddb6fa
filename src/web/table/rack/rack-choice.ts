import type { Choice, View } from "../../../engine/view.types.ts";
import { idOf, ownPlayer } from "../../match/entities.ts";
import type { Layout } from "../layout/layout.ts";

/** Whether all that the choice offers is in this zone. A choice of no word at all is in every zone. */
function isWithin({ options }: Choice, ids: readonly number[]): boolean {
  return options.every(({ action }) => {
    const picks = action.type === "spell" ? action.picks : action.type === "pick" ? [action.pick] : [];
    return picks.every((pick) => ids.some((id) => id === idOf(pick)));
  });
}

/** The rack that asks the open choice by itself: a word, or a pick among its tiles. The tray then keeps out. */
export function askingRack(layout: Layout, view: View): string | undefined {
  const { choice } = view;
  if (choice?.type !== "spell" && choice?.type !== "pick") return undefined;
  const racks = Object.entries({ ...view.table.zones, ...ownPlayer(view)?.zones }).filter(
    ([id]) => layout.zone(id).widget === "rack",
  );
  return racks.find(([, { entities }]) =>
    isWithin(
      choice,
      entities.map(({ id }) => id),
    ),
  )?.[0];
}
