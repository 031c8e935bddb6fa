// A match with nothing hidden.
import type { Machine } from "../machine.ts";
import { modified } from "../run/numbers.ts";
import { OVERSEER, refTo } from "../run/recorder.ts";
import { readOr } from "../run/recovery.ts";
import { definitionOf, kindOf } from "../state/entities.ts";
import { EVERY_SEAT, int, KNOWN, M, num } from "../state/memory.ts";
import type { StatInfo } from "../state/program.ts";
import { recordsIn } from "../state/records.ts";
import { forEachEntity } from "../state/references.ts";
import { seatsIn } from "../state/seats.ts";
import type { SeenEntity, SeenStat } from "./inspection.types.ts";

function seeStat(entity: number, { stat, offset, channel }: StatInfo): SeenStat {
  const base = num(entity + offset) + 0;
  const value = channel ? readOr(base, () => modified(channel, entity, base, stat.decimal, stat.signed)) : base;
  return { base, value: value + 0 };
}

function see(entity: number): SeenEntity {
  const { id: kind, stats, zones } = kindOf(entity);
  const numbers = stats.filter(({ hidden, stat }) => !hidden && !stat.holds);
  return {
    ...refTo(entity, OVERSEER),
    definition: definitionOf(entity).id,
    kind,
    knownTo: seatsIn(int(entity + KNOWN)),
    stats: Object.fromEntries(numbers.map((info) => [info.id, seeStat(entity, info)])),
    zones: Object.fromEntries(zones.map(({ id, offset }) => [id, recordsIn(entity + offset).map(see)])),
  };
}

/** The table, and all that it holds. */
export function overviewOf(machine: Machine): SeenEntity {
  machine.load();
  return see(machine.program.table);
}

/** A copy in which every seat knows every entity. It is for looking at, since bots would play it otherwise. */
export function unveiled(machine: Machine): Machine {
  const twin = machine.clone();
  forEachEntity((entity) => {
    M[entity + KNOWN] = EVERY_SEAT;
  });
  return twin;
}
