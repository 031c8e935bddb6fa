// Steps that change numbers, and steps that start standing rules.

import type { Place } from "../../lang/problems.ts";
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Duration, Stage, StepOf } from "../../lang/rules/steps.ts";
import { entityOf, type Local, NUMBER } from "../../lang/rules/types.ts";
import { EVENT_SLOTS, stagesOffset } from "../run/event-frames.ts";
import { BONUS, CAPTURES, FLAGS, FP, INVOLVED, LASTING, PARENT, YOU } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { emit, emitActor, emitAs } from "./expressions.ts";
import { addressAt, statAt, variableAt } from "./fields.ts";
import { alwaysAmong, isOfKind } from "./kinds.ts";
import { forEachInPlace, forEachSubject } from "./loops.ts";
import { combine, rangeOf, rangeOfStat, rounded } from "./numbers.ts";

/** The parts of a routine that its steps need to know. */
export interface Setting {
  /** In a printed rule, which may be running as a copy: its `this`, and the entity that carries it. */
  readonly copyable?: { readonly self: Local; readonly host: Local };
  /** In a trigger: how many slots its verb has. */
  readonly eventSlots: number;
  /** Whether its calls are those that a card's text shows. */
  readonly marked: boolean;
}

function applied(e: Emitter, stage: Stage, old: string, amount: string, at: Place): string {
  if (stage === "set" || stage === "swap") return amount;
  if (stage === "cap") return `Math.min(${old},${amount})`;
  return `finite(${old}${{ raise: "+", lower: "-", multiply: "*" }[stage]}${amount},${e.unit.site({ at })})`;
}

export function emitAssign(e: Emitter, { local, stage, amount, at }: StepOf<"assign">): void {
  const { get, set } = e.variable(local);
  e.line(set(applied(e, stage, get, emitAs(e, amount, local.type), at)));
}

/** A `before` rule's frame lies directly on its event's. */
export function emitAdjust(e: Emitter, step: StepOf<"adjust">, { eventSlots }: Setting): void {
  const { local, slot, stage, amount, at } = step;
  const event = e.temporary(addressAt(addressAt(FP, 0), PARENT));
  if (stage === "set" || stage === "swap") {
    emitAssign(e, { do: "assign", local, stage, amount, at });
    const { get } = e.variable(local);
    e.line(
      `${local.type.is === "number" ? "" : `if(${get})`}${variableAt(event, EVENT_SLOTS + slot, local.type).set(get)}`,
    );
    return;
  }
  const offset = stagesOffset(eventSlots, slot) + { raise: 0, lower: 0, multiply: 1, cap: 2 }[stage];
  const { get, set } = variableAt(event, offset, NUMBER);
  e.line(set(applied(e, stage, get, emit(e, amount), at)));
}

/** Whether a selector only says where its entities are, so that no change of a stat can change it. */
function isPlaces(list: Expression): boolean {
  if (list.op === "contents") return list.zone.op === "zone" && ["local", "table"].includes(list.zone.of.op);
  if (list.op === "gather") return isPlaces(list.holders);
  return list.op === "list" && list.items.every(isPlaces);
}

function forEachBearer(e: Emitter, id: string, step: StepOf<"write" | "bonus">, body: (subject: string) => void): void {
  const { kinds } = e.layout.stats.get(id).stat;
  const forEach = isPlaces(step.subjects) ? forEachInPlace : forEachSubject;
  forEach(e, step.subjects, (item) => {
    const subject = e.once(item);
    e.bind(step.item, subject);
    e.line(`if(${alwaysAmong(step.subjects.type, kinds) ? "true" : isOfKind(e, subject, "entity", kinds)}){`);
    body(subject);
    e.line("}");
  });
}

export function emitWrite(e: Emitter, step: StepOf<"write">, { copyable }: Setting): void {
  const info = e.layout.stats.get(step.stat);
  const { stat, index } = info;
  const involves = !stat.kept && stat.kinds.some((kind) => !e.layout.kinds.get(kind).governs);
  forEachBearer(e, stat.id, step, (subject) => {
    const { get: field, set } = statAt(subject, info);
    const amount = stat.holds ? emitAs(e, step.amount, entityOf(stat.holds)) : emit(e, step.amount);
    const [own, given] = [rangeOfStat(e.layout, stat.id), rangeOf(e.layout, step.amount)];
    const range = step.stage === "set" ? given : combine(step.stage === "lower" ? "-" : "+", own, given);
    const value = applied(e, step.stage, field, amount, step.at);
    const tidy = stat.decimal && !stat.signed ? `Math.max(0,${value})` : rounded(value, range, own);
    const result = e.once(stat.holds ? value : tidy);
    // A copied ability reads the original's counters, and never changes them.
    const [self, host] = copyable ? [e.variable(copyable.self).get, e.variable(copyable.host).get] : [];
    e.line(`${copyable ? `if(${self}===${host}||${subject}!==${self})` : ""}{`);
    if (!stat.holds) e.report(`noteStat(${subject},${index},${field},${result})`);
    if (involves) e.line(`M[${subject}+${FLAGS}]|=${INVOLVED};`);
    e.line(`${set(result)}}`);
  });
}

function emitDuration(e: Emitter, hook: string, { scope, next, of }: Duration): void {
  if (!scope) return;
  e.line(`endWithScope(${hook},${e.layout.scopes.get(scope).index},${of ? emitActor(e, of) : 0},${next});`);
}

export function emitBonus(e: Emitter, step: StepOf<"bonus">): void {
  const { id, target } = step.standing;
  forEachBearer(e, target.on === "stat" ? target.stat : "", step, (subject) => {
    const amount = e.temporary(emit(e, step.amount));
    const hook = e.temporary(`addHook(${e.layout.standings.get(id).index},${subject},${BONUS})`);
    e.line(variableAt(hook, CAPTURES, NUMBER).set(amount));
    emitDuration(e, hook, step.duration);
  });
}

export function emitLasting(e: Emitter, { standing, duration, self, you }: StepOf<"lasting">): void {
  const hook = e.temporary(`addHook(${e.layout.standings.get(standing.id).index},${emit(e, self)},${LASTING})`);
  e.line(`M[${hook}+${YOU}]=${emitActor(e, you)};`);
  for (const [index, local] of standing.captures.entries())
    e.line(variableAt(hook, CAPTURES + index, local.type).set(e.variable(local).get));
  emitDuration(e, hook, duration);
}
