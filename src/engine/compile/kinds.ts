// Guards for entities that may not be of the kind that a rule needs. Where the types settle it, they cost nothing.
import type { Expression } from "../../lang/rules/expressions.ts";
import { kindsOf, type Type } from "../../lang/rules/types.ts";
import { KIND } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";

export const itemTypeOf = ({ type }: Expression): Type => (type.is === "list" ? type.of : type);

export function alwaysAmong(type: Type, kinds: readonly string[]): boolean {
  return kindsOf(type).every((kind) => kinds.includes(kind));
}

/** Whether an entity or a definition, as `is` says, is of one of these kinds. False for nothing. */
export function isOfKind(e: Emitter, value: string, is: Type["is"], kinds: readonly string[]): string {
  const { definitions, kinds: all } = e.layout;
  const [only, other] = kinds;
  if (is === "entity" && only && !other) return `(M[${value}+${KIND}]===${all.get(only).index})`;
  const ids = (): string[] =>
    is === "entity" ? all.all.map(({ id }) => id) : definitions.all.map(({ kind }) => kind.id);
  const table = e.unit.table(`${is} ${kinds}`, () => [0, ...ids().map((id) => Number(kinds.includes(id)))]);
  return `(${table}[${is === "entity" ? `M[${value}+${KIND}]` : value}]===1)`;
}

/** The value, or nothing if it is of a kind that the wanted type does not have. */
export function narrow(e: Emitter, code: string, found: Type, wanted: Type): string {
  if ((wanted.is !== "entity" && wanted.is !== "definition") || alwaysAmong(found, wanted.kinds)) return code;
  const value = e.once(code);
  return `(${isOfKind(e, value, wanted.is, wanted.kinds)}?${value}:0)`;
}
