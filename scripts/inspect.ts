// Reads a simulation's true state, far faster than a view would. The simulation must be the one that was used last.
import { definitionOf, kindOf } from "../src/engine/state/entities.ts";
import { FIRST, int, num } from "../src/engine/state/memory.ts";
import { program } from "../src/engine/state/program.ts";
import { recordsIn } from "../src/engine/state/records.ts";

export const firstPlayer = (): number => int(program.players + FIRST);

/** A zone of the table, or else of the first player. */
export function entitiesIn(zone: string): number[] {
  const info = program.zones.get(zone);
  return recordsIn((kindOf(program.table).zones.includes(info) ? program.table : firstPlayer()) + info.offset);
}

export const idOf = (entity: number): string => definitionOf(entity).id;

/** Before any modifier. One that points at an entity gives that entity. */
export const statOf = (entity: number, stat: string): number => num(entity + program.stats.get(stat).offset);
