// Where each kind's stats and zones lie in its record.

import { errorAt, GameError, type Place } from "../../lang/problems.ts";
import { actingKinds } from "../../lang/rules/kinds.ts";
import type { Definition, Rules, Stat } from "../../lang/rules/rules.ts";
import {
  ACTIVE,
  DEFINITION,
  ENTITY_SIZE,
  FLAGS,
  INVOLVED,
  isNarrow,
  KEEPS,
  KIND,
  LINK_FIELDS,
  MAX_RECORD,
  OPEN,
  PILE,
  PLAY_INPUTS,
  ROOTED,
  TRAITS,
  TYPE,
  ZONE_SIZE,
} from "../state/memory.ts";
import type { DefinitionInfo, KindInfo, Layout, StatInfo, ZoneInfo } from "../state/program.ts";
import { Table } from "../state/table.ts";
import type { Survey } from "./survey.ts";

export const tallyStat = (tally: string): string => `tally ${tally}`;
/** The count of the scope in which the tally was last added to. An older tally reads as 0. */
export const tallyEpoch = (tally: string): string => `tally ${tally} (scope)`;

function tallyStats({ tallies, kinds }: Rules): Stat[] {
  const counted = ["table", ...actingKinds(kinds)];
  const plain = { look: { name: {}, about: {} }, kinds: counted, signed: true, decimal: true, kept: true };
  return tallies.flatMap(({ id }) => [tallyStat(id), tallyEpoch(id)]).map((id) => ({ ...plain, id }));
}

export function layOutRecords(
  rules: Rules,
  { written, wide }: Survey,
  header: Pick<Layout, "channels" | "streams" | "playInputs"> & { reserve(size: number): number; at: Place },
): Pick<Layout, "kinds" | "stats" | "zones"> {
  const sizes = new Map(
    rules.kinds.map(({ id }) => [id, id === "play" ? PLAY_INPUTS + 2 * header.playInputs : ENTITY_SIZE]),
  );
  // A field has one offset in all its kinds: the first that is free in each.
  const claim = (kinds: readonly string[], size: number): number => {
    const offset = Math.max(ENTITY_SIZE, ...kinds.map((kind) => sizes.get(kind) ?? 0));
    if (offset + size > MAX_RECORD)
      throw new GameError([errorAt(header.at, "a kind has more stats and zones than an entity can hold")]);
    for (const kind of kinds) sizes.set(kind, offset + size);
    return offset;
  };
  const stats = new Table<StatInfo>();
  const widestFirst = [...rules.stats, ...tallyStats(rules)].sort((a, b) => b.kinds.length - a.kinds.length);
  for (const stat of widestFirst) {
    const channel = header.channels.get(`stat ${stat.id}`) ?? 0;
    stats.add((index) => ({
      id: stat.id,
      index,
      stat,
      offset: claim(stat.kinds, 1),
      channel,
      points: stat.holds !== undefined,
      narrow: stat.holds !== undefined || (rules.stats.includes(stat) && !wide.has(stat.id)),
      hidden: !rules.stats.includes(stat),
    }));
  }
  const zones = new Table<ZoneInfo>();
  for (const zone of rules.zones) {
    const rooted = zone.kinds.every((kind) => kind === "table" || kind === "player");
    const traits =
      OPEN | (rooted ? ROOTED : 0) | (zone.pile ? PILE : 0) | (zone.active ? ACTIVE : 0) | (zone.keeps ? KEEPS : 0);
    // No step may reseat the players.
    const holds = [false, ...rules.kinds.map(({ id }) => id !== "player" && zone.holds.includes(id))];
    const stream = header.streams.get(zone.stream).address;
    zones.add((index) => ({ id: zone.id, index, zone, offset: claim(zone.kinds, ZONE_SIZE), traits, stream, holds }));
  }
  const kinds = new Table<KindInfo>();
  for (const kind of rules.kinds) {
    const own = stats.all.filter(({ stat }) => stat.kinds.includes(kind.id));
    const held = zones.all.filter(({ zone }) => zone.kinds.includes(kind.id));
    const changing = own.filter(({ id, hidden }) => hidden || written.has(id));
    const changingPointers = changing.filter(({ stat }) => stat.holds);
    kinds.add((index) => ({
      id: kind.id,
      index,
      kind,
      size: sizes.get(kind.id) ?? ENTITY_SIZE,
      freeList: header.reserve(1),
      stats: own,
      zones: held,
      governs: kind.acts || held.length > 0,
      offsets: own.map(({ offset }) => offset),
      changing: [...changingPointers, ...changing.filter(({ stat }) => !stat.holds)].map(({ offset }) => offset),
      changingPointers: changingPointers.length,
      pointers: [...Object.values(LINK_FIELDS), ...own.filter(({ stat }) => stat.holds).map(({ offset }) => offset)],
      resets: own.filter(({ id, stat }) => written.has(id) && !stat.kept).map(({ offset }) => offset),
    }));
  }
  return { kinds, stats, zones };
}

export function templateOf(
  definition: Definition,
  index: number,
  hasRules: boolean,
  { kinds, stats, params }: Pick<Layout, "kinds" | "stats" | "params">,
): Pick<DefinitionInfo, "template" | "fields" | "fromParams" | "kind"> {
  const kind = kinds.get(definition.kind);
  const template = new Float64Array(kind.size);
  const fromParams: DefinitionInfo["fromParams"][number][] = [];
  template[KIND] = kind.index;
  template[DEFINITION] = index;
  template[FLAGS] = hasRules || kind.governs ? INVOLVED : 0;
  for (const { offset, index: type, traits } of kind.zones) {
    template[offset + TYPE] = type;
    template[offset + TRAITS] = traits;
  }
  for (const [stat, value] of Object.entries(definition.stats)) {
    if (typeof value === "number") template[stats.get(stat).offset] = value;
    else fromParams.push({ info: stats.get(stat), param: params.get(value.param).address });
  }
  const fields = fromParams.length === 0 && template.every(isNarrow) ? Int32Array.from(template) : undefined;
  return { kind, template, fields, fromParams };
}
