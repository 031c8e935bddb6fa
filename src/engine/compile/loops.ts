// Loops at the level of steps. Their bodies may change anything, and may pause.
import type { Place } from "../../lang/problems.ts";
import type { Expression } from "../../lang/rules/expressions.ts";
import { listOf, NUMBER } from "../../lang/rules/types.ts";
import { FUEL, ID } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { COUNTER, variableAt } from "./fields.ts";
import { emitList } from "./lists.ts";
import { emitEach } from "./walks.ts";

/** A loop that burns fuel, so that an endless one is stopped. */
export function emitLoop(e: Emitter, at: Place, body: (exit: string) => void): void {
  const turns = e.counter();
  e.line(`${turns}=0;`);
  e.loop((exit) => {
    e.line(`if(--M[${FUEL}]<0)outOfFuel(${e.unit.site({ at })},++${turns});`);
    body(exit);
  });
}

/**
 * Emits `body` for one thing, unless it is nothing, or for each of a list as it was at the start. An entity that has
 * changed zone since then is skipped. `item` may be read again after a pause.
 */
export function forEachSubject(e: Emitter, subjects: Expression, body: (item: string, exit: string) => void): void {
  const { at, type } = subjects;
  e.scoped(() => {
    if (type.is !== "list") {
      const code = emit(e, subjects);
      const item = subjects.op === "local" ? code : e.holdFor(at, "subject", type, code).get;
      e.when(item, () => body(item, ""));
      return;
    }
    const list = e.holdFor(at, "items", type, emitList(e, subjects)).get;
    const ids = type.of.is === "entity" ? e.holdFor(at, "ids", listOf(NUMBER), `listIds(${list})`).get : "";
    const done = e.holdFor(at, "done", COUNTER, "0");
    const itemAt = (index: string): string => variableAt(`${list}+${index}`, 0, type.of).get;
    e.loop((exit) => {
      const index = e.temporary(`${done.get}+1`);
      e.line(done.set(index));
      e.line(`if(${index}>M[${list}])${exit}`);
      const item = e.temporary(itemAt(index));
      const visit = (): void => e.using(item, itemAt(done.get), (value) => body(value, exit));
      if (ids) e.when(`M[${item}+${ID}]===M[${ids}+${index}]`, visit);
      else visit();
    });
  });
}

/** As `forEachSubject`, for a body that neither pauses, nor moves anything, nor changes which the subjects are. */
export function forEachInPlace(e: Emitter, subjects: Expression, body: (item: string) => void): void {
  if (subjects.type.is === "list") emitEach(e, subjects, body);
  else forEachSubject(e, subjects, body);
}
