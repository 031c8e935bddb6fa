import type { Simulation } from "./api.types.ts";
import { Machine } from "./machine.ts";
import { definitionOf } from "./state/entities.ts";
import { recordsIn } from "./state/records.ts";
import { playerAt } from "./state/seats.ts";

/** The definitions in a seat's zone, or else in the table's, hidden or not. It is for a designer's tools, never for a seat. */
export function trueContents(simulation: Simulation, zone: string, seat: number | undefined): string[] {
  if (!(simulation instanceof Machine)) throw new TypeError("only the engine's own simulation can be read");
  simulation.load();
  const { table, zones } = simulation.program;
  const holder = seat === undefined ? table : playerAt(seat);
  return recordsIn(holder + zones.get(zone).offset).map((entity) => definitionOf(entity).id);
}
