import { effectsOf } from "../lang/rules/effects.ts";
import type { LeanEntity, LeanZone } from "./lean.ts";
import { modified } from "./run/numbers.ts";
import { argumentOf, knows, refTo } from "./run/recorder.ts";
import { readOr } from "./run/recovery.ts";
import { definitionOf, kindOf } from "./state/entities.ts";
import {
  BONUS,
  CONTROLLER,
  CREATOR,
  FIRST,
  HOST,
  ID,
  int,
  M,
  num,
  ORIGIN,
  PLAY_ROUTINE,
  READING,
  TYPE,
} from "./state/memory.ts";
import { knowsContents } from "./state/pools.ts";
import { program, type StatInfo } from "./state/program.ts";
import { recordsIn } from "./state/records.ts";
import { inputsOfPlay } from "./state/references.ts";
import type { EntityView } from "./view.types.ts";

interface Viewer {
  readonly seat: number;
  readonly forecasts: ReadonlyMap<number, Pick<EntityView, "forecast" | "aimed">>;
}

function statValue(entity: number, { stat, offset, channel }: StatInfo, seat: number): number {
  const base = num(entity + offset);
  if (stat.holds) return int(base + ID);
  if (!channel) return base;
  if (!int(channel + FIRST)) return modified(channel, entity, base, stat.decimal, stat.signed);
  // The rule that next reads this stat will report any fault.
  return readOr(base, () =>
    withoutHiddenRules(seat, channel, () => modified(channel, entity, base, stat.decimal, stat.signed)),
  );
}

/** Passes over the modifiers of entities that the seat cannot see, as it would over one that is being read. */
function withoutHiddenRules<T>(seat: number, channel: number, read: () => T): T {
  const hooks = recordsIn(channel);
  for (const hook of hooks) {
    const own = int(hook + ORIGIN) < BONUS;
    if (own && !knows(seat, int(hook + HOST))) M[hook + READING] = 1;
  }
  const result = read();
  for (const hook of hooks) M[hook + READING] = 0;
  return result;
}

function listsContents(seat: number, zone: number): boolean {
  const { seen, contents } = program.zones.at(int(zone + TYPE)).zone;
  return seen !== contents && knowsContents(seat, zone);
}

function viewZone(zone: number, viewer: Viewer): LeanZone {
  const held = recordsIn(zone);
  const entities = held.map((entity) => viewEntity(entity, viewer));
  if (!listsContents(viewer.seat, zone)) return { entities };
  const counts = new Map<string, number>();
  for (const id of held.map((entity) => definitionOf(entity).id).sort()) counts.set(id, (counts.get(id) ?? 0) + 1);
  return { entities, contents: Object.fromEntries(counts) };
}

function viewPlay(play: number, seat: number): NonNullable<EntityView["play"]> {
  const { definition, id } = program.routines.at(int(play + PLAY_ROUTINE) || 1);
  const isEffect =
    definition > 0 && effectsOf(program.definitions.at(definition).definition).some(({ routine }) => routine === id);
  const abilities = definition > 0 ? program.definitions.at(definition).definition.abilities : [];
  const ability = abilities.findIndex(({ routine }) => routine === id);
  const picks = isEffect ? inputsOfPlay(play).slice(2) : [];
  return {
    ...(ability >= 0 && { ability }),
    card: argumentOf(int(play + CREATOR), "entity", seat),
    picks: picks.map(({ offset, type }) =>
      type.is === "scope" ? null : argumentOf(num(play + offset), type.is, seat),
    ),
  };
}

export function viewEntity(entity: number, viewer: Viewer): LeanEntity {
  const { seat, forecasts } = viewer;
  const ref = refTo(entity, seat);
  if (ref.definition === undefined) return ref;
  const { id: kind, stats, zones } = kindOf(entity);
  // Spreading would take a third of a view's time.
  const view: { -readonly [Key in keyof LeanEntity]: LeanEntity[Key] } = ref;
  view.kind = kind;
  const controller = int(int(entity + CONTROLLER) + ID);
  if (controller > 0) view.controller = controller;
  const values: Record<string, number> = {};
  for (const info of stats) {
    const value = info.hidden ? 0 : statValue(entity, info, seat);
    if (value !== 0) values[info.id] = value;
  }
  view.stats = values;
  const held: Record<string, LeanZone> = {};
  for (const { id, offset } of zones) {
    const zone = viewZone(entity + offset, viewer);
    if (zone.entities.length === 0 && !zone.contents) continue;
    held[id] = zone;
    view.zones = held;
  }
  if (kind === "play") view.play = viewPlay(entity, seat);
  const forecast = forecasts.get(entity);
  return forecast ? Object.assign(view, forecast) : view;
}
