// What an expression can ask of an entity or a zone, beside a stat.

import type { Category, Expression, Link } from "../../lang/rules/expressions.ts";
import { familyOf } from "../../lang/rules/kinds.ts";
import { entityOf, type Type } from "../../lang/rules/types.ts";
import {
  ACTOR,
  BROUGHT,
  COUNT,
  DEFINITION,
  FLAGS,
  HOLDER,
  ID,
  LINK_FIELDS,
  NEXT,
  PLAY_INPUTS,
  PREVIOUS,
  TYPE,
  ZONE,
} from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { addressAt } from "./fields.ts";
import { isOfKind, narrow } from "./kinds.ts";
import { zonesOf } from "./pausing.ts";
import { emitStat } from "./stats.ts";

/** An entity or a definition of which something is about to be read. */
export function emitInspected(e: Emitter, subject: Expression): string {
  const code = emit(e, subject);
  return e.watched && subject.type.is === "entity" ? `noteRead(${code})` : code;
}

export function emitLink(e: Emitter, link: Link, of: string, type: Type): string {
  if (link === "next") return `nextAround(${of})`;
  if (link === "holder") return addressAt(addressAt(of, ZONE), HOLDER);
  if (link === "bringer") {
    const card = e.once(of);
    return `(M[${card}+${FLAGS}]&${BROUGHT}?${addressAt(card, LINK_FIELDS.owner)}:0)`;
  }
  if (link === "card") return addressAt(narrow(e, of, type, entityOf(["play"])), PLAY_INPUTS);
  if (link !== "left" && link !== "right") return addressAt(of, LINK_FIELDS[link]);
  const subject = e.once(of);
  return `(M[${subject}+${ID}]?${addressAt(subject, link === "left" ? PREVIOUS : NEXT)}:0)`;
}

export function emitMatch(e: Emitter, subject: Expression, { by, id }: Category): string {
  const { definitions, rules } = e.layout;
  const value = emitInspected(e, subject);
  if (by === "keyword") return `(${emitStat(e, id, value, subject.type)}>0)`;
  if (by === "kind") return isOfKind(e, value, subject.type.is, familyOf(rules.kinds, id));
  const definition = subject.type.is === "entity" ? addressAt(value, DEFINITION) : value;
  if (by === "definition") {
    // An upgraded card is still that card.
    const { index, definition: named } = definitions.get(id);
    if (!named.upgrade) return `(${definition}===${index})`;
    const known = e.once(definition);
    return `(${known}===${index}||${known}===${definitions.get(named.upgrade).index})`;
  }
  return `(${e.unit.table(`tag ${id}`, () => [0, ...rules.definitions.map(({ tags }) => Number(tags.includes(id)))])}[${definition}]===1)`;
}

/** Whether the zone in `zone`, a value of `expression`, has reached its limit. */
export function emitIsFull(e: Emitter, zone: string, expression: Expression): string {
  const zones = zonesOf(e.layout, expression);
  const tests = zones.flatMap(({ index, zone: { limit } }) => {
    if (!limit) return [];
    const reached = `M[${zone}+${COUNT}]>=z${index}(${addressAt(zone, HOLDER)},${addressAt(zone, ACTOR)})`;
    return zones.length === 1 ? reached : `M[${zone}+${TYPE}]===${index}&&${reached}`;
  });
  return tests.length > 0 ? `(${tests.join("||")})` : "false";
}
