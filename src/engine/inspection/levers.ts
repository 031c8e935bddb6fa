import type { Machine } from "../machine.ts";
import { ID, num, POPULATION } from "../state/memory.ts";
import { forEachEntity } from "../state/references.ts";
import type { ZoneRef } from "../view.types.ts";

/** What a lever works on. An entity goes by its id. */
export interface Handles {
  readonly definition?: string;
  readonly entity?: number;
  readonly to?: ZoneRef;
  readonly value?: number;
}

function addressOf(id: number | undefined): number {
  let found = 0;
  forEachEntity((entity) => {
    if (num(entity + ID) === id) found = entity;
  });
  return found;
}

/** Runs one of the game's extra levers as the first seat. */
export function pullLever(machine: Machine, index: number, { definition, entity, to, value = 0 }: Handles): void {
  machine.load();
  const holder = addressOf(to?.holder);
  const zone = to && holder ? holder + machine.program.zones.get(to.zone).offset : 0;
  machine.runScript(index, 0, definition, [addressOf(entity), zone, value]);
}

export function populationOf(machine: Machine): number {
  machine.load();
  return num(POPULATION);
}
