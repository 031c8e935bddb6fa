// Expressions into JavaScript. An emitter may first write statements, and returns code that leaves the stack as it was.

import type { Expression, ExpressionOf } from "../../lang/rules/expressions.ts";
import { actingKinds } from "../../lang/rules/kinds.ts";
import { entityOf, type Type } from "../../lang/rules/types.ts";
import { ACTIVE_PLAYER, DEFINITION, ID, PLAY_INPUTS, SP, ZONE } from "../state/memory.ts";
import { emitCan } from "./calls.ts";
import type { Emitter } from "./emitter.ts";
import { emitInspected, emitIsFull, emitLink, emitMatch } from "./entity-expressions.ts";
import { addressAt, numberAt, variableAt } from "./fields.ts";
import { alwaysAmong, isOfKind, narrow } from "./kinds.ts";
import { emitList, emitListAs, emitListToRead } from "./lists.ts";
import { wholeOf } from "./numbers.ts";
import { emitQuery } from "./queries.ts";
import { tallyEpoch, tallyStat } from "./records-layout.ts";
import { emitModifiable, emitStat } from "./stats.ts";

const number = (value: number): string => (value < 0 ? `(${Number(value)})` : `${Number(value)}`);

/** A value of any type. A list is a new one, on top of the stack. */
export function emitValue(e: Emitter, expression: Expression): string {
  return expression.type.is === "list" ? emitList(e, expression) : emit(e, expression);
}

/** A value that is to be kept in a variable of the wanted type. */
export function emitAs(e: Emitter, expression: Expression, wanted: Type): string {
  if (wanted.is === "list") return emitListAs(e, expression, wanted.of);
  return narrow(e, emit(e, expression), expression.type, wanted);
}

export function emitActor(e: Emitter, you: Expression): string {
  return emitAs(e, you, entityOf(actingKinds(e.layout.rules.kinds)));
}

/** Runs `work`, whose result may lie above lists that are no longer needed. */
function tidily(e: Emitter, result: Type, makesLists: boolean, work: () => string): string {
  if (!makesLists) return result.is === "list" ? e.temporary(work()) : work();
  const mark = e.temporary(addressAt(SP, 0));
  const value = e.temporary(work());
  if (result.is === "list") return e.temporary(`lowerList(${mark},${value})`);
  e.line(`M[${SP}]=${mark};`);
  return value;
}

function emitNamedValue(e: Emitter, { value: id, args, you, type }: ExpressionOf<"value">): string {
  const { values } = e.layout.rules;
  const index = values.findIndex((value) => value.id === id);
  const slots = values[index]?.inputs.slice(1) ?? [];
  return tidily(
    e,
    type,
    slots.some((slot) => slot.type.is === "list"),
    () => {
      const asker = e.once(emitActor(e, you));
      const given = args.map((arg, slot) => {
        const wanted = slots[slot]?.type ?? arg.type;
        return e.once(wanted.is === "list" ? emitListToRead(e, arg, wanted.of) : emitAs(e, arg, wanted));
      });
      return emitModifiable(e, `value ${id}`, `v${index}(${[asker, ...given]})`, given[0] ?? asker);
    },
  );
}

function emitArithmetic(e: Emitter, { operator, left, right, at }: ExpressionOf<"arithmetic">): string {
  const site = e.unit.site({ at });
  const [a, b] = [emit(e, left), emit(e, right)];
  if (operator === "mod") return `finite(modulo(${a},divisor(${b},${site})),${site})`;
  return `finite(${a}${operator}${operator === "/" ? `divisor(${b},${site})` : b},${site})`;
}

function emitConditional(e: Emitter, test: string, yes: () => string, no: () => string): string {
  const result = e.temporary("0");
  e.line(`if(${test}){`);
  e.line(`${result}=${yes()}}else{`);
  e.line(`${result}=${no()}}`);
  return result;
}

function emitTally(e: Emitter, { tally, by }: ExpressionOf<"tally">): string {
  const { stats, scopes, rules, table } = e.layout;
  const scope = scopes.get(rules.tallies.find(({ id }) => id === tally)?.scope ?? "");
  const counter = e.once(by ? emitActor(e, by) : `${table}`);
  return `(M[${counter}+${stats.get(tallyEpoch(tally)).offset}]===M[${scope.address}]?${numberAt(counter, stats.get(tallyStat(tally)).offset)}:0)`;
}

function emitCost(e: Emitter, { routine, captures, source }: ExpressionOf<"cost">): string {
  const play = e.temporary(`makePlay(${e.layout.routines.get(routine).index},${emit(e, source)},0)`);
  for (const [index, local] of captures.entries())
    e.line(variableAt(play, PLAY_INPUTS + 2 + index, local.type).set(e.variable(local).get));
  return play;
}

export function emit(e: Emitter, expression: Expression): string {
  const { layout } = e;
  switch (expression.op) {
    case "number":
      return number(expression.value);
    case "boolean":
      return `${expression.value === true}`;
    case "none":
      return "0";
    case "local":
      return e.variable(expression.local).get;
    case "param": {
      const base = numberAt(layout.params.get(expression.param).address, 0);
      return emitModifiable(e, `param ${expression.param}`, base, emit(e, expression.you));
    }
    case "value":
      return emitNamedValue(e, expression);
    case "let":
      return tidily(e, expression.type, expression.value.type.is === "list", () => {
        e.bind(expression.local, e.temporary(emitValue(e, expression.value)));
        return emitValue(e, expression.body);
      });
    case "table":
      return `${layout.table}`;
    case "active":
      return addressAt(ACTIVE_PLAYER, 0);
    case "stat":
      return emitStat(e, expression.stat, emitInspected(e, expression.of), expression.of.type);
    case "link":
      return emitLink(e, expression.link, emit(e, expression.of), expression.of.type);
    case "position":
      return `positionOf(${emit(e, expression.of)})`;
    case "definition":
      return `${layout.definitions.get(expression.definition).index}`;
    case "definitionOf":
      return addressAt(emitInspected(e, expression.of), DEFINITION);
    case "upgrade": {
      const { definitions } = layout;
      const table = e.unit.table("upgrades", () => [
        0,
        ...definitions.all.map(({ definition }) => definitions.find(definition.upgrade ?? "")?.index ?? 0),
      ]);
      return `${table}[${emit(e, expression.of)}]`;
    }
    case "zone": {
      const { zone, offset } = layout.zones.get(expression.zone);
      if (expression.of.op === "table") return `${layout.table + offset}`;
      const holder = e.once(emit(e, expression.of));
      return `(${alwaysAmong(expression.of.type, zone.kinds) ? holder : isOfKind(e, holder, "entity", zone.kinds)}?${holder}+${offset}:0)`;
    }
    case "zoneOf": {
      const subject = e.once(emit(e, expression.of));
      return `(M[${subject}+${ID}]?${addressAt(subject, ZONE)}:0)`;
    }
    case "weight": {
      const weights = new Map(Object.entries(layout.rules.weights[expression.weights] ?? {}));
      const table = e.unit.table(`weights ${expression.weights}`, () => [
        0,
        ...layout.definitions.all.map(({ id }) => weights.get(id) ?? 0),
      ]);
      return `${table}[${emit(e, expression.of)}]`;
    }
    case "item":
    case "count":
    case "any":
    case "total":
    case "within":
      return emitQuery(e, expression);
    case "tally":
      return emitTally(e, expression);
    case "scopeCount":
      return `M[${layout.scopes.get(expression.scope).address}]`;
    case "arithmetic":
      return emitArithmetic(e, expression);
    case "math": {
      const args = expression.args.map((arg) => emit(e, arg));
      if (expression.name === "floor") return wholeOf(`${args}`);
      return expression.name === "ceil" ? `(0-whole(0-${args}))` : `Math.${expression.name}(${args})`;
    }
    case "compare": {
      const { operator, left, right } = expression;
      const symbol = operator === "=" ? "===" : operator === "!=" ? "!==" : operator;
      // A condition may be `true` in one place and 1 in another.
      const side = (operand: Expression): string => `${operand.type.is === "boolean" ? "!" : ""}${emit(e, operand)}`;
      return `(${side(left)}${symbol}${side(right)})`;
    }
    case "logic": {
      const [left, right] = [emit(e, expression.left), (): string => `+${emit(e, expression.right)}`];
      return expression.operator === "and"
        ? emitConditional(e, left, right, () => "0")
        : emitConditional(e, left, () => "1", right);
    }
    case "not":
      return `(!${emit(e, expression.operand)})`;
    case "conditional":
      return emitConditional(
        e,
        emit(e, expression.test),
        () => emitValue(e, expression.yes),
        () => emitValue(e, expression.no),
      );
    case "matches":
      return emitMatch(e, expression.subject, expression.category);
    case "full":
      return emitIsFull(e, e.once(emit(e, expression.zone)), expression.zone);
    case "can":
      return emitCan(e, expression.call);
    case "canPay":
      return `canPay(${emit(e, expression.cost)},${emitActor(e, expression.you)})`;
    case "cost":
      return emitCost(e, expression);
    case "pool":
    case "contents":
    case "gather":
    case "list":
    case "range":
    case "neighbours":
    case "opponents":
    case "filter":
    case "slice":
    case "random":
    case "arrange":
      return emitList(e, expression);
  }
}
