// A game's `table:` section with every gap filled, so that a game without one is still playable.

import { createWidgets, spelledZones, type Widgets } from "../../../lang/looks/widgets.ts";
import type { Rules, Zone } from "../../../lang/rules/rules.ts";
import type { StatLayout, Theme, ZoneLayout } from "../../../lang/table/schema.ts";

export type ZoneWidget = NonNullable<ZoneLayout["widget"]>;
export type Place = NonNullable<ZoneLayout["place"]>;
export type StatWidget = NonNullable<StatLayout["widget"]>;

interface FullZoneLayout extends ZoneLayout {
  readonly widget: ZoneWidget;
  readonly place: Place;
}

export interface Layout extends Widgets {
  readonly theme: Theme;
  /** Milliseconds that one animated step takes. */
  readonly pace: number;
  zone(id: string): FullZoneLayout;
}

/** The engine's own zones for plays that are under way. They are drawn only while they hold something. */
export const PASSING_ZONES: readonly string[] = ["limbo", "pending"];

function lineages(rules: Rules, kinds: readonly string[]): Rules["kinds"] {
  return rules.kinds.filter(({ id }) => kinds.includes(id));
}

function isPersonal(rules: Rules, zone: Zone): boolean {
  return lineages(rules, ["player"]).some(({ lineage }) => lineage.some((kind) => zone.kinds.includes(kind)));
}

function usualWidget(rules: Rules, zone: Zone): ZoneWidget {
  if (zone.id === "players") return "figures";
  if (PASSING_ZONES.includes(zone.id)) return "row";
  const personal = isPersonal(rules, zone);
  if (!personal && zone.kinds.some((kind) => kind !== "table")) return "badges";
  if (zone.pile || zone.seen === "none") return "pile";
  if (lineages(rules, zone.holds).some(({ acts }) => acts)) return "figures";
  return personal && zone.seen === "controller" ? "fan" : "row";
}

function usualPlace(rules: Rules, zone: Zone, widget: ZoneWidget): Place {
  if (zone.id === "players") return "left";
  if (widget === "rack" || widget === "picker") return "bottom";
  if (widget === "route") return "far";
  if (widget === "map") return "header";
  if (widget === "belt" || widget === "trinkets") return "bar";
  if (["story", "choices", "outcome", "wares"].includes(widget)) return "screen";
  if (widget === "spotlight" || widget === "shop") return "center";
  if (!isPersonal(rules, zone)) return widget === "figures" ? "right" : "center";
  if (widget === "pile") return zone.seen === "none" ? "bottom-left" : "bottom-right";
  return widget === "fan" ? "bottom" : "near";
}

/** Where a place is when it belongs to another seat. */
export function opposite(place: Place): Place {
  if (place === "left") return "right";
  if (place === "right") return "left";
  return place === "center" ? place : "far";
}

export function createLayout(rules: Rules): Layout {
  const { table } = rules.about;
  const racks = spelledZones(rules);
  const zones = new Map(
    rules.zones.map((zone): [string, FullZoneLayout] => {
      const given = table.zones?.[zone.id];
      const widget = given?.widget ?? (racks.has(zone.id) ? "rack" : usualWidget(rules, zone));
      return [zone.id, { ...given, widget, place: given?.place ?? usualPlace(rules, zone, widget) }];
    }),
  );
  return {
    theme: table.theme ?? {},
    pace: table.pace ?? 260,
    zone: (id) => zones.get(id) ?? { widget: "hidden", place: "center" },
    ...createWidgets(rules),
  };
}
