// Whether a value fits where it stands, and the conversions that the language makes unasked.
import type { Place } from "../problems.ts";
import type { Expression } from "../rules/expressions.ts";
import { BOOLEAN, entityOf, type ItemType, kindsOf, listOf, NUMBER, type Type } from "../rules/types.ts";
import { type Mistake, mistake } from "../syntax/cursor.ts";
import type { Glossary } from "./glossary.ts";

export function overlap(a: readonly string[], b: readonly string[]): string[] {
  return a.filter((kind) => b.includes(kind));
}

export function union(lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())];
}

export function describeKinds(kinds: readonly string[]): string {
  const noun = kinds.length === 0 || kinds.length > 3 ? "entity" : kinds.join(" or ");
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function describeType(type: Type): string {
  switch (type.is) {
    case "number":
    case "zone":
    case "cost":
      return `a ${type.is}`;
    case "boolean":
      return "a condition";
    case "entity":
      return describeKinds(type.kinds);
    case "definition":
      return `the definition of ${describeKinds(type.kinds)}`;
    case "list":
      return type.of.is === "entity" ? "a list" : `a list of ${type.of.is}s`;
  }
}

export function misfit(found: Expression, wanted: string): Mistake {
  const name = found.op === "local" ? `"${found.local.name}"` : "this";
  const what = found.op === "none" ? "nothing" : describeType(found.type);
  const unmade = found.type.is === "definition" && !/definition|number|condition|zone/.test(wanted);
  const hint = unmade ? ', which is only a row of a sheet; make one with "create ... in ... as NAME"' : "";
  return mistake(found.at, `expected ${wanted}, but ${name} is ${what}${hint}`);
}

export function literal(value: number, at: Place): Expression {
  return { op: "number", value, type: NUMBER, at };
}

export function truth(value: boolean, at: Place): Expression {
  return { op: "boolean", value, type: BOOLEAN, at };
}

export function negate(operand: Expression): Expression {
  return { op: "not", operand, type: BOOLEAN, at: operand.at };
}

export function join(operator: "and" | "or", left: Expression | undefined, right: Expression): Expression {
  return left ? { op: "logic", operator, left, right, type: BOOLEAN, at: left.at } : right;
}

export function holdsOf(glossary: Glossary, zones: readonly string[]): string[] {
  return union(zones.map((zone) => glossary.zones.find(zone)?.holds ?? []));
}

/** A zone stands for what it holds. */
export function opened(glossary: Glossary, value: Expression): Expression {
  if (value.type.is !== "zone") return value;
  return { op: "contents", zone: value, type: listOf(entityOf(holdsOf(glossary, value.type.zones))), at: value.at };
}

/** The type of a single thing, or of a list's items. */
export function itemOf(value: Expression): ItemType {
  const { type } = value;
  if (type.is === "list") return type.of;
  if (type.is === "number" || type.is === "entity" || type.is === "definition") return type;
  throw misfit(value, "a list");
}

/** One entity or definition stands for a list of it, or for an empty list if it is nothing. */
export function asList(glossary: Glossary, found: Expression): Expression {
  const value = opened(glossary, found);
  if (value.type.is === "list") return value;
  if (value.type.is === "number") throw misfit(value, "a list or a zone");
  return { op: "list", items: [value], type: listOf(itemOf(value)), at: value.at };
}

export function definitionOf(of: Expression): Expression {
  return of.type.is === "entity"
    ? { op: "definitionOf", of, type: { is: "definition", kinds: of.type.kinds }, at: of.at }
    : of;
}

/** Kinds fit when some entity could be of both. A rule that meets one that is not does nothing to it. */
function compatible(found: Type, wanted: Type): boolean {
  if (found.is === "list" && wanted.is === "list") return compatible(found.of, wanted.of);
  if (found.is !== wanted.is) return false;
  const [a, b] = [kindsOf(found), kindsOf(wanted)];
  return a.length === 0 || b.length === 0 || overlap(a, b).length > 0;
}

export function coerce(glossary: Glossary, found: Expression, wanted: Type): Expression {
  let value = found;
  if (wanted.is === "list" && found.type.is !== "number") value = asList(glossary, found);
  if (wanted.is === "definition") value = found.op === "none" ? { ...found, type: wanted } : definitionOf(found);
  if (!compatible(value.type, wanted)) throw misfit(found, describeType(wanted));
  return value;
}

/** Like `coerce`, where a list of the wanted type will do as well. */
export function coerceEach(glossary: Glossary, found: Expression, wanted: Type): Expression {
  const value = wanted.is === "entity" ? opened(glossary, found) : found;
  const many = value.type.is === "list" && (wanted.is === "entity" || wanted.is === "definition");
  if (!many) return coerce(glossary, found, wanted);
  if (compatible(itemOf(value), wanted)) return value;
  const id = value.op === "pool" && wanted.is === "entity" && value.category?.id;
  const hint = id ? `; for those in a zone, write "${id} in ZONE"` : "";
  const each = describeType(itemOf(value));
  throw mistake(found.at, `expected ${describeType(wanted)}, but each of these is ${each}${hint}`);
}

/** The type that holds both, as the branches of a conditional and the items of a list need. */
export function widen(a: Type, b: Type, at: Place): Type {
  if (a.is === "list" && b.is === "list") return listOf(widenItem(a.of, b.of, at));
  if (a.is === "zone" && b.is === "zone") return { is: "zone", zones: union([a.zones, b.zones]) };
  if (a.is !== b.is) throw mistake(at, `these do not go together: ${describeType(a)} and ${describeType(b)}`);
  return a.is === "entity" || a.is === "definition" ? { is: a.is, kinds: union([a.kinds, kindsOf(b)]) } : a;
}

export function widenItem(a: ItemType, b: ItemType, at: Place): ItemType {
  const type = widen(a, b, at);
  return type.is === "entity" || type.is === "definition" ? type : NUMBER;
}
