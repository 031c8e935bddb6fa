// One value out of a list.
import type { Expression, ExpressionOf } from "../../lang/rules/expressions.ts";
import { COUNT, FIRST, LAST, SP, ZONE } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { addressAt } from "./fields.ts";
import { emitList } from "./lists.ts";
import { wholeOf } from "./numbers.ts";
import { emitEach, liesInPlace } from "./walks.ts";

const isOne = (count: Expression): boolean => count.op === "number" && count.value === 1;

function emitItem(e: Emitter, { index, list }: ExpressionOf<"item">): string {
  if (list.op === "contents" && typeof index === "string")
    return addressAt(emit(e, list.zone), index === "first" ? FIRST : LAST);
  if (list.op === "random" && list.list.op === "range" && index === "first" && isOne(list.count)) {
    const ends = [e.temporary(emit(e, list.list.from)), e.temporary(emit(e, list.list.to))];
    return e.temporary(`drawNumber(${ends},${e.layout.streams.get(list.stream).address})`);
  }
  const result = e.temporary("0");
  const left = typeof index === "string" ? "" : e.temporary(wholeOf(emit(e, index)));
  emitEach(e, list, (item, leave) => {
    if (index === "last") e.line(`${result}=${item};`);
    else e.line(`${left ? `if(--${left}===0)` : ""}{${result}=${item};${leave}}`);
  });
  return result;
}

function emitTotal(e: Emitter, { how, list, item, value, at }: ExpressionOf<"total">): string {
  const [total, first] = [e.temporary("0"), e.temporary("1")];
  emitEach(e, list, (each) => {
    e.bind(item, each);
    const amount = e.once(emit(e, value));
    if (how === "sum") e.line(`${total}+=${amount};`);
    else e.line(`if(${first}||${amount}${how === "highest" ? ">" : "<"}${total})${total}=${amount};${first}=0;`);
  });
  return `finite(${total},${e.unit.site({ at })})`;
}

export function emitQuery(e: Emitter, query: ExpressionOf<"item" | "count" | "any" | "total" | "within">): string {
  if (query.op === "item") return emitItem(e, query);
  if (query.op === "total") return emitTotal(e, query);
  const { list } = query;
  const subject = query.op === "within" ? e.once(emit(e, query.subject)) : "";
  if (list.op === "contents") {
    const zone = emit(e, list.zone);
    if (query.op === "within") return `(M[${subject}+${ZONE}]===(${zone}||-1))`;
    return query.op === "count" ? `M[${zone}+${COUNT}]` : `(M[${zone}+${COUNT}]>0)`;
  }
  if (list.op === "local" && list.type.is === "list" && query.op === "count") return e.temporary(`M[${emit(e, list)}]`);
  if (query.op === "count" && ["arrange", "value"].includes(list.op) && !liesInPlace(e, list)) {
    const made = emitList(e, list);
    const length = e.temporary(addressAt(made, 0));
    e.line(`M[${SP}]=${made};`);
    return length;
  }
  const result = e.temporary("0");
  emitEach(e, list, (item, leave) => {
    if (query.op === "count") e.line(`${result}++;`);
    else e.line(`${subject ? `if(${item}===${subject})` : ""}{${result}=1;${leave}}`);
  });
  return result;
}
