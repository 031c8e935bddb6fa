// Loops at the level of steps. Their bodies may change anything, and may pause.
import type { Place } from "../../lang/problems.ts";
import type { Expression } from "../../lang/rules/expressions.ts";
import { listOf, NUMBER } from "../../lang/rules/types.ts";
import { FUEL, ID } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { emitList } from "./lists.ts";

/** A loop that burns fuel, so that an endless one is stopped. */
export function emitLoop(e: Emitter, at: Place, body: (exit: string) => void): void {
  const turns = e.temporary("0");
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
    const done = e.holdFor(at, "done", NUMBER, "0");
    e.loop((exit) => {
      e.line(`if(++${done.set}>M[${list}])${exit}`);
      const item = `(M[${list}+${done.get}]${type.of.is === "number" ? "" : "|0"})`;
      if (ids) e.when(`M[${item}+${ID}]===M[${ids}+${done.get}]`, () => body(item, exit));
      else body(item, exit);
    });
  });
}
