import type { Rules } from "../../../lang/rules/rules.ts";
import { idOf } from "../../match/entities.ts";
import type { Frame } from "../../match/frame.ts";
import type { Kit } from "../kit.ts";
import type { PlacedZone } from "./placement.ts";

type Screen =
  { readonly type: "map"; readonly placed: PlacedZone } | { readonly type: "scope"; readonly scope: string };

/** What takes the board's place now: a map while its rooms are on offer, or else the screen of an open scope. */
export function screenOf(
  { rules }: Kit,
  { view, pastChoice }: Frame,
  zones: readonly PlacedZone[],
): Screen | undefined {
  const offered = ((view.choice ?? pastChoice)?.options ?? []).map(({ action }) =>
    idOf(action.type === "pick" ? action.pick : action.type === "do" ? action.picks[0] : undefined),
  );
  const placed = zones.find(
    ({ widget, zone }) => widget === "map" && zone.entities.some(({ id }) => offered.includes(id)),
  );
  if (placed !== undefined) return { type: "map", placed };
  const { scopes = [], except = [] } = rules.about.table.screens ?? {};
  const isOpen = (scope: string): boolean => view.scopes[scope]?.open === true;
  const scope = view.outcome !== undefined || except.some(isOpen) ? undefined : scopes.findLast(isOpen);
  return scope === undefined ? undefined : { type: "scope", scope };
}

export function hasRunBar({ about: { table } }: Rules): boolean {
  return [...Object.values(table.zones ?? {}), ...Object.values(table.stats ?? {})].some(
    ({ place }) => place === "bar",
  );
}
