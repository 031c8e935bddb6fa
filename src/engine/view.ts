// The one filter between a match and a seat.

import { formatPlace } from "../lang/problems.ts";
import { effectsOf } from "../lang/rules/effects.ts";
import { filledOut, type LeanEntity, type LeanView, type LeanZone } from "./lean.ts";
import type { Machine } from "./machine.ts";
import { actionOf } from "./options.ts";
import { Previewer } from "./previews.ts";
import { openSite } from "./run/choices.ts";
import { modified } from "./run/numbers.ts";
import { PICK_LEAST, PICK_LIST, PICK_MOST, PICK_TAKEN } from "./run/picks.ts";
import { argumentOf, knows, refTo, SPECTATOR } from "./run/recorder.ts";
import { readOr } from "./run/recovery.ts";
import { findScope } from "./run/scopes.ts";
import { spareFor } from "./spares.ts";
import { definitionOf, kindOf } from "./state/entities.ts";
import { itemsOf } from "./state/lists.ts";
import {
  BONUS,
  CONTROLLER,
  CREATOR,
  FIRST,
  FP,
  HOST,
  ID,
  int,
  M,
  num,
  OPTIONS,
  ORIGIN,
  PILE,
  PLAY_ROUTINE,
  READING,
  SLOTS,
  TRAITS,
  TYPE,
  ZONE,
} from "./state/memory.ts";
import { knowsContents } from "./state/pools.ts";
import { missing, program, type StatInfo } from "./state/program.ts";
import { recordsIn } from "./state/records.ts";
import { forEachEntity, inputsOfPlay } from "./state/references.ts";
import type { Argument, Choice, EntityView, Refusal, View } from "./view.types.ts";

type Forecasts = ReadonlyMap<number, Pick<EntityView, "forecast" | "aimed">>;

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

function viewZone(zone: number, seat: number, forecasts: Forecasts): LeanZone {
  const held = recordsIn(zone);
  const entities = held.map((entity) => viewEntity(entity, seat, forecasts));
  const { seen, contents } = program.zones.at(int(zone + TYPE)).zone;
  if (seen === contents || !knowsContents(seat, zone)) return { entities };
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

function viewEntity(entity: number, seat: number, forecasts: Forecasts): LeanEntity {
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
    const zone = viewZone(entity + offset, seat, forecasts);
    if (zone.entities.length === 0 && !zone.contents) continue;
    held[id] = zone;
    view.zones = held;
  }
  if (kind === "play") view.play = viewPlay(entity, seat);
  const forecast = forecasts.get(entity);
  return forecast ? Object.assign(view, forecast) : view;
}

function keyOf(action: string, pick: Argument | undefined): string {
  return `${action} ${typeof pick === "object" && pick !== null ? (pick.id ?? pick.definition) : pick}`;
}

/** Lists the actions again, this time hearing why the others are not legal. */
function findRefusals(machine: Machine, seat: number, legal: ReadonlySet<string>): Refusal[] {
  const refusals = new Map<string, Refusal>();
  const refusal = (index: number, value: number, reason: number): void => {
    const { id: action, action: rule } = program.actions.at(index);
    const type = rule.picks[0]?.local.type.is;
    const picks = type ? [argumentOf(value, type, seat)] : [];
    const key = keyOf(action, picks[0]);
    const pick = picks[0] === undefined ? {} : { pick: picks[0] };
    if (!legal.has(key) && !refusals.has(key))
      refusals.set(key, { action, ...pick, reason: program.reasons[reason - 1] ?? missing(reason) });
  };
  const twin = spareFor(machine, "scratch");
  twin.copyFrom(machine);
  twin.watch({ refusal }, () => twin.resume());
  return [...refusals.values()];
}

function viewChoice(machine: Machine, seat: number, step: number, previewer: Previewer): Choice {
  const actions = Array.from({ length: machine.optionCount }, (_, option) => actionOf(option, step));
  const { asks, at, item = "number" } = openSite();
  const pick = int(OPTIONS);
  const picking = asks === "pick" || asks === "spell";
  const picked = asks === "pick" ? itemsOf(int(pick + PICK_LIST)).slice(0, int(pick + PICK_TAKEN)) : [];
  const head = {
    type: asks === "offer" || picking ? asks : "branch",
    site: formatPlace(at),
    source: argumentOf(int(int(FP) + SLOTS), "entity", seat),
    picked: picked.map((value) => argumentOf(value, item, seat)),
    min: picking ? num(pick + PICK_LEAST) : Number(asks !== "may"),
    max: picking ? num(pick + PICK_MOST) : 1,
  } as const;
  const legal = actions.flatMap((action) => (action.type === "do" ? keyOf(action.action, action.picks[0]) : []));
  const refusals = asks === "offer" ? findRefusals(machine, seat, new Set(legal)) : [];
  return {
    ...head,
    refusals,
    options: actions.map((action, option) => ({ action, ...previewer.preview(option, action.type === "spell") })),
  };
}

/** The entities that get a forecast. */
function findPlayable(machine: Machine, seat: number): number[] {
  const shown: number[] = [];
  machine.load();
  forEachEntity((entity) => {
    if (knows(seat, entity) && definitionOf(entity).effect && !(int(int(entity + ZONE) + TRAITS) & PILE))
      shown.push(entity);
  });
  return shown;
}

export function leanViewOf(machine: Machine, seat: number, step: number): Omit<LeanView, "canUndo" | "log"> {
  const { seat: waitingFor, outcome } = machine;
  const isPlaying = waitingFor >= 0 && seat !== SPECTATOR;
  const playable = isPlaying ? findPlayable(machine, seat) : [];
  const previewer = isPlaying && (waitingFor === seat || playable.length > 0) && new Previewer(machine, seat);
  const forecasts = new Map(previewer ? playable.map((entity) => [entity, previewer.forecast(entity)]) : []);
  const choice = previewer && waitingFor === seat && viewChoice(machine, seat, step, previewer);
  machine.load();
  return {
    seat,
    table: viewEntity(program.table, seat, forecasts),
    params: Object.fromEntries(program.params.all.map(({ id, address }) => [id, num(address)])),
    scopes: Object.fromEntries(
      program.scopes.all.map(({ id, index, address }) => [id, { count: num(address), open: findScope(index) > 0 }]),
    ),
    ...(waitingFor >= 0 && { waitingFor }),
    ...(choice && { choice }),
    ...(outcome && { outcome }),
  };
}

export function viewOf(machine: Machine, seat: number, step: number): Omit<View, "canUndo" | "log"> {
  const lean = leanViewOf(machine, seat, step);
  return { ...lean, table: filledOut(machine.program.rules, lean.table) };
}
