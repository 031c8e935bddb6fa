// Calls to verbs and to other routines.

import type { Place } from "../../lang/problems.ts";
import type { Call, Expression } from "../../lang/rules/expressions.ts";
import type { Verb } from "../../lang/rules/rules.ts";
import { SLOTS, SP } from "../state/memory.ts";
import { type Emitter, sizeOf } from "./emitter.ts";
import { emit, emitActor, emitAs } from "./expressions.ts";
import { addressAt, writeAll } from "./fields.ts";
import { itemTypeOf, narrow } from "./kinds.ts";
import { forEachSubject } from "./loops.ts";
import { rangeOf, rounded } from "./numbers.ts";
import { emitEach } from "./walks.ts";

/** Lists among the arguments must lie on top of the stack. They are dropped afterwards. */
export function emitRoutineCall(e: Emitter, routine: number, args: readonly string[], at: Place): void {
  const { pauses, recursive } = e.unit.pausing;
  const { inputs } = e.layout.routines.at(routine);
  if (!pauses.has(routine)) {
    e.line(`if(d${routine}(${args}))return 1;`);
    if (inputs.some(({ type }) => type.is === "list")) e.release();
    return;
  }
  const values = args.map((arg) => e.once(arg));
  const frame = e.temporary(`enter(${routine},${sizeOf(routine)})`);
  e.line(writeAll(frame, SLOTS, values, inputs));
  e.pausingCall(at, `${recursive.has(routine) ? "run" : `r${routine}`}(${frame})`);
}

/** The index of the argument that stands for each of several, or -1. */
function spreadIndex({ slots }: Verb, args: readonly Expression[]): number {
  return args.findIndex(({ type }, index) => type.is === "list" && slots[index]?.type.is !== "list");
}

function emitArgument(e: Emitter, verb: Verb, index: number, arg: Expression): string {
  const slot = verb.slots[index];
  const code = emitAs(e, arg, slot?.type ?? arg.type);
  const exact = slot?.type.is !== "number" || verb.decimals.includes(slot.name);
  return exact ? code : rounded(code, rangeOf(e.layout, arg), "natural");
}

/** A verb does nothing where an entity or a definition that it needs is missing. */
function presence({ slots }: Verb, args: readonly string[]): string[] {
  return args.filter((_, index) => slots[index]?.type.is === "entity" || slots[index]?.type.is === "definition");
}

export function emitCall(e: Emitter, { verb: id, args, you, source }: Call, at: Place, marked: boolean): void {
  const { verb, index, event, body } = e.layout.verbs.get(id);
  const spread = spreadIndex(verb, args);
  const invoke = (given: readonly string[]): void => {
    const values = given.map((value) => e.once(value));
    const inputs = [e.once(emit(e, source)), e.once(emitActor(e, you)), ...values];
    const tests = [...presence(verb, values), ...(verb.needs.length > 0 ? [`!n${index}(${inputs})`] : [])];
    const go = (): void => {
      if (marked) e.report(`noteCall(${e.unit.site({ at, verb: id })})`);
      if (event) e.pausingCall(at, `e${event}(${inputs})`);
      else emitRoutineCall(e, body, inputs, at);
    };
    if (tests.length > 0) e.when(tests.join("&&"), go);
    else go();
  };
  const subjects = args[spread];
  e.scoped(() => {
    // Where the verb is called several times, or is given lists, the arguments must outlive a pause.
    const values = args.map((arg, slot) => {
      if (slot === spread) return "";
      const code = emitArgument(e, verb, slot, arg);
      const type = verb.slots[slot]?.type ?? arg.type;
      return subjects || type.is === "list" ? e.holdFor(at, `argument ${slot + 1}`, type, code).get : e.once(code);
    });
    if (!subjects) invoke(values);
    else {
      const wanted = verb.slots[spread]?.type ?? subjects.type;
      forEachSubject(e, subjects, (item) => invoke(values.with(spread, narrow(e, item, itemTypeOf(subjects), wanted))));
    }
  });
}

/** 0 if the call could go ahead, or else the number of a reason. With several subjects, one that could is enough. */
export function emitObjection(e: Emitter, { verb: id, args, you, source }: Call): string {
  const { verb, index } = e.layout.verbs.get(id);
  const spread = spreadIndex(verb, args);
  const subjects = args[spread];
  const mark = verb.slots.some(({ type }) => type.is === "list") ? e.temporary(addressAt(SP, 0)) : "";
  const values = args.map((arg, slot) => (slot === spread ? "" : e.once(emitArgument(e, verb, slot, arg))));
  const result = e.temporary(`${e.unit.reason({ type: "noTarget" })}`);
  const test = (given: readonly string[]): void => {
    const objection = verb.needs.length > 0 ? `n${index}(${[emit(e, source), emitActor(e, you), ...given]})` : "0";
    e.line(`if(${["true", ...presence(verb, given)].join("&&")})${result}=${objection};`);
  };
  if (!subjects) test(values);
  else {
    emitEach(e, subjects, (item, leave) => {
      test(
        values.with(spread, e.once(narrow(e, item, itemTypeOf(subjects), verb.slots[spread]?.type ?? subjects.type))),
      );
      e.line(`if(!${result})${leave}`);
    });
  }
  if (mark) e.line(`M[${SP}]=${mark};`);
  return result;
}

export function emitCan(e: Emitter, call: Call): string {
  return `(!${emitObjection(e, call)})`;
}

/** A call that resolves or settles, which in some games can never pause. */
export function emitResolving(e: Emitter, at: Place, call: string, role: string): void {
  if (e.unit.pausing.resolvesAtOnce) e.line(`if(${call})return 1;`);
  else e.pausingCall(at, call, role);
}
