import { unknownName } from "../problems.ts";
import { choicePlaces } from "../rules/choices.ts";
import type { Rules } from "../rules/rules.ts";
import type { TableProblem } from "./face-check.ts";

/** Finds the mistakes in a table's maps, screens, wares and sprites. */
export function checkRunLayout(rules: Rules): TableProblem[] {
  const { zones = {}, actions = {}, screens = {}, sprites = {}, upgrading = [] } = rules.about.table;
  const ids = (declared: readonly { readonly id: string }[]): string[] => declared.map(({ id }) => id);
  const known = {
    stat: ids(rules.stats),
    "stat or param": [...ids(rules.stats), ...Object.keys(rules.params)],
    zone: ids(rules.zones),
    kind: ids(rules.kinds),
    scope: ids(rules.scopes),
    card: ids(rules.definitions),
    choice: upgrading.length > 0 ? [...choicePlaces(rules).keys()] : [],
  };
  const strays = (what: keyof typeof known, given: string | string[] | undefined, ...path: string[]): TableProblem[] =>
    [given ?? []]
      .flat()
      .filter((name) => !known[what].includes(name))
      .map((name) => ({ path, message: unknownName(what, name, known[what]) }));

  return [
    ...Object.entries(zones).flatMap(([id, zone]) => [
      ...(["row", "column", "exits", "visited"] as const).flatMap((key) => strays("stat", zone[key], "zones", id, key)),
      ...strays("zone", zone.goal, "zones", id, "goal"),
      ...strays("kind", zone.items, "zones", id, "items"),
      ...(zone.widget === "map" && !(zone.row && zone.column && zone.exits)
        ? [{ path: ["zones", id], message: "a map needs row, column and exits" }]
        : []),
    ]),
    ...Object.entries(actions).flatMap(([id, { price, purse }]) => [
      ...strays("stat or param", price, "actions", id, "price"),
      ...strays("stat", purse, "actions", id, "purse"),
    ]),
    ...Object.entries(screens).flatMap(([key, scopes]) => strays("scope", scopes, "screens", key)),
    ...Object.keys(sprites).flatMap((id) => strays("card", id, "sprites", id)),
    ...strays("choice", upgrading, "upgrading"),
  ];
}
