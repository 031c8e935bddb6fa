// Code that reads and writes the state. It may use the variable `n`, which every function declares.

import { NUMBER, type Type } from "../../lang/rules/types.ts";
import { IS_LARGEST } from "../state/memory.ts";
import type { Slot, StatInfo } from "../state/program.ts";

export interface Variable {
  readonly get: string;
  /** A statement. */
  set(value: string): string;
}

type Base = string | number;

/** A number of the engine's own, which always fits a field. */
export const COUNTER: Type = { is: "number" };

const SMALL_LITERAL = /^\d{1,9}$/;

const sum = (base: Base, offset: number): string => (offset ? `${base}+${offset}` : `${base}`);

/** A field that holds an address, an index or a count. */
export const addressAt = (base: Base, offset: number): string => `M[${sum(base, offset)}]`;

/** A field that holds any number. The test is written out so that V8 learns, place by place, that it always passes. */
export const numberAt = (base: Base, offset: number): string =>
  `((n=${addressAt(base, offset)})>${IS_LARGEST}?n:num(${sum(base, offset)}))`;

export const plainVariable = (name: string): Variable => ({ get: name, set: (value) => `${name}=${value};` });

export function variableAt(base: Base, offset: number, type: Slot["type"]): Variable {
  if (type.is !== "number" || type === COUNTER) return plainVariable(addressAt(base, offset));
  const set = (value: string): string =>
    SMALL_LITERAL.test(value) ? `${addressAt(base, offset)}=${value};` : `put(${sum(base, offset)},${value});`;
  return { get: numberAt(base, offset), set };
}

export const statAt = (entity: string, { offset, narrow }: StatInfo): Variable =>
  variableAt(entity, offset, narrow ? COUNTER : NUMBER);

/** Statements that write values to the fields from `offset` on. Those with no type are the engine's own. */
export function writeAll(
  base: Base,
  offset: number,
  values: readonly Base[],
  slots: readonly { readonly type: Slot["type"] }[] = [],
): string {
  return values
    .map((value, index) => variableAt(base, offset + index, slots[index]?.type ?? COUNTER).set(`${value}`))
    .join("");
}
