// Starts the action that a seat has chosen.
import { OPTIONS, ROW, SLOTS, SP } from "../state/memory.ts";
import type { ActionInfo } from "../state/program.ts";
import { Emitter, sizeOf } from "./emitter.ts";
import { variableAt, writeAll } from "./fields.ts";
import type { Unit } from "./unit.ts";

/** The action's frame takes the place of the rows, so its row is read first. */
export function emitStarter(unit: Unit, { index, action: { picks, plays, uses }, routine }: ActionInfo): string {
  const e = new Emitter(unit);
  const { makesPlays } = unit.layout;
  const values = picks.map(({ local }, pick) => e.temporary(variableAt("row", 1 + pick, local.type).get));
  const card = makesPlays && plays !== undefined && values[plays];
  if (card) e.line(`copyRow(${ROW},row);`);
  e.line(`M[${SP}]=M[${OPTIONS}];`);
  const self = (picks[0]?.local.type.is === "entity" && values[0]) || "0";
  const frame = e.temporary(`enter(${routine},${sizeOf(routine)})`);
  e.line(writeAll(frame, SLOTS, [self, "you", ...values], unit.layout.routines.at(routine).inputs));
  const own = ROW + 1 + picks.length;
  if (card) e.line(`enterPlayed(${card},you,${uses ? `${own + 1},M[${own}]` : `${own},-1`});`);
  // This spares a turn of the driver. A preview must be able to stop between the two.
  else if (!unit.reports && !unit.pausing.pauses.has(routine))
    e.line(`d${routine}(${[self, "you", ...values]})||leave(${frame});`);
  return e.finish(`b${index}`, "you,row");
}
