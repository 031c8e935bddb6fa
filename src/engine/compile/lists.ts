// Lists that are made on the stack.

import type { Expression, ExpressionOf } from "../../lang/rules/expressions.ts";
import type { ItemType, Type } from "../../lang/rules/types.ts";
import { SP } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { addressAt } from "./fields.ts";
import { alwaysAmong, isOfKind, itemTypeOf } from "./kinds.ts";
import { guarded, liesInPlace, walkOf, walkOne } from "./walks.ts";

/** Makes a list of the items that `fill` adds. Whatever it emits between them must leave the stack as it was. */
function filled(e: Emitter, fill: (add: (item: string, type: Type) => void) => void): string {
  const made = e.temporary("openList()");
  const top = e.temporary(`${made}+1`);
  fill((item, type) =>
    e.line(`${top}=${type.is === "entity" || type.is === "definition" ? "pushAddress" : "pushAt"}(${top},${item});`),
  );
  e.line(`M[${made}]=${top}-${made}-1;`);
  return made;
}

function collect(e: Emitter, list: Expression, wanted?: (item: string) => string): string {
  const mark = liesInPlace(e, list) ? "" : e.temporary(addressAt(SP, 0));
  const walk = walkOf(e, list);
  const made = filled(e, (add) =>
    walk.each((item) => guarded(e, wanted?.(item) ?? "true", () => add(item, itemTypeOf(list)))),
  );
  return walk.made ? e.temporary(`lowerList(${mark},${made})`) : made;
}

function buildArranged(e: Emitter, { how, list: source, item, key, count, stream }: ExpressionOf<"arrange">): string {
  const extra = count ? [e.once(emit(e, count))] : [];
  const mark = liesInPlace(e, source) ? "" : e.temporary(addressAt(SP, 0));
  const walk = walkOf(e, source);
  const pairs = filled(e, (add) =>
    walk.each((value) => {
      e.bind(item, value);
      const own = e.temporary(emit(e, key));
      add(value, itemTypeOf(source));
      add(own, key.type);
    }),
  );
  const args = [pairs, ...extra, ...(stream ? [e.layout.streams.get(stream).address] : [])];
  const made = e.temporary(`${how === "weighted" ? "drawWeighted" : how}(${args})`);
  return walk.made ? e.temporary(`lowerList(${mark},${made})`) : made;
}

/** The lists that cannot be walked without being made. */
export function buildList(e: Emitter, list: Expression): string {
  switch (list.op) {
    case "list": {
      const made = e.temporary("openList()");
      for (const item of list.items) {
        if (item.type.is === "list") e.line(`spill(${emitList(e, item)});`);
        else walkOne(e, item, (value) => e.line(`push(${value});`));
      }
      return e.temporary(`closeList(${made})`);
    }
    case "slice": {
      const count = e.once(emit(e, list.count));
      if (list.list.op === "contents")
        return e.temporary(`sliceZone(${emit(e, list.list.zone)},${count},${list.end === "top"})`);
      return e.temporary(`slice(${emitList(e, list.list)},${count},${list.end === "top"})`);
    }
    case "random": {
      const { address } = e.layout.streams.get(list.stream);
      const count = e.once(emit(e, list.count));
      return e.temporary(`drawRandom(${emitList(e, list.list)},${count},${address})`);
    }
    case "arrange":
      return buildArranged(e, list);
    default:
      return e.once(emit(e, list));
  }
}

const WALKED: readonly Expression["op"][] = ["local", "pool", "gather", "filter", "neighbours", "opponents", "range"];

/** Makes a new list on top of the stack. */
export function emitList(e: Emitter, list: Expression): string {
  if (list.op === "contents") return e.temporary(`listZone(${emit(e, list.zone)})`);
  return WALKED.includes(list.op) || (list.op === "list" && liesInPlace(e, list))
    ? collect(e, list)
    : buildList(e, list);
}

export function emitListAs(e: Emitter, list: Expression, of: ItemType): string {
  if (of.is === "number" || alwaysAmong(list.type, of.kinds)) return emitList(e, list);
  return collect(e, list, (item) => isOfKind(e, item, of.is, of.kinds));
}

/** A list that will only be read, so that one which a variable holds need not be copied. */
export function emitListToRead(e: Emitter, list: Expression, of: ItemType): string {
  const fits = of.is === "number" || alwaysAmong(list.type, of.kinds);
  return list.op === "local" && fits ? e.once(emit(e, list)) : emitListAs(e, list, of);
}
