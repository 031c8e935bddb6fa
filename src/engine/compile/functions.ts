// Whole functions: routines, values, and the needs of verbs.
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Formula, Pick, Routine } from "../../lang/rules/rules.ts";
import { BOOLEAN, type Local } from "../../lang/rules/types.ts";
import { ACTIVE_PLAYER, CONTROLLER, COUNT, DEFINITION, PLAY_INPUTS } from "../state/memory.ts";
import { type DefinitionInfo, missing, type VerbInfo } from "../state/program.ts";
import { emitNeeds } from "./actions.ts";
import { emitCan } from "./calls.ts";
import type { Setting } from "./change-steps.ts";
import { Emitter } from "./emitter.ts";
import { emit, emitValue } from "./expressions.ts";
import { addressAt, variableAt } from "./fields.ts";
import { tallyEpoch, tallyStat } from "./records-layout.ts";
import { testsOf } from "./standings.ts";
import { emitBlock } from "./steps.ts";
import type { Unit } from "./unit.ts";

const MILESTONES = 12;

/** What the engine adds to a routine's own steps. */
export interface Extra extends Partial<Setting> {
  first?(e: Emitter, inputs: readonly string[]): void;
  last?(e: Emitter, inputs: readonly string[]): void;
}

/** `r<index>` takes a frame. A routine that cannot pause is also `d<index>`, which takes its inputs. */
export function emitRoutine(
  unit: Unit,
  { id, inputs: locals, body }: Routine,
  { first, last, ...setting }: Extra,
): void {
  const info = unit.layout.routines.get(id);
  const { index } = info;
  const pauses = unit.pausing.pauses.has(index);
  const e = new Emitter(unit, pauses ? info : undefined);
  const inFrame = info.inputs.map(({ offset, type }) => variableAt("f", offset, type));
  const parameters = e.parameters(locals);
  if (pauses) for (const [slot, local] of locals.entries()) e.bind(local, inFrame[slot] ?? missing(slot));
  const inputs = locals.map((local) => e.variable(local).get);
  first?.(e, inputs);
  const position = {
    eventSlots: 0,
    marked: false,
    ...setting,
    scopes: 0,
    scopesInLoop: 0,
    exitLoop: "",
    together: false,
  };
  emitBlock(e, body, position, () => last?.(e, inputs), pauses && id === unit.layout.rules.flow ? MILESTONES : 0);
  const inner = unit.traced ? "_" : "";
  if (unit.traced)
    unit.functions.push(
      pauses
        ? `function r${index}(f){return traceFrame(f,r${index}_)}`
        : `function d${index}(...inputs){return traceCall(${index},inputs,d${index}_)}`,
    );
  if (pauses) return void e.finish(`r${index}${inner}`, "f");
  e.line("return 0;");
  e.finish(`d${index}${inner}`, parameters);
  unit.functions.push(`function r${index}(f){var n;return d${index}(${inFrame.map(({ get }) => get)})||leave(f)}`);
}

/** A verb's steps begin by reporting the event, and adding to the tallies of it. */
export function verbPrologue({ id, index }: VerbInfo): Extra {
  const first = (e: Emitter, [source = "", you = "", ...args]: readonly string[]): void => {
    const { rules, stats, scopes, table } = e.layout;
    e.report(`noteVerb(${index},${source},${you},[${args}])`);
    for (const { id: tally, scope, pattern, slot } of rules.tallies.filter((each) => each.pattern.verb === id)) {
      for (const [at, local] of [pattern.source, pattern.actor, ...pattern.slots].entries())
        e.bind(local, [source, you, ...args][at] ?? "");
      const name = e.jumpName();
      e.line(`${name}:{`);
      for (const test of testsOf(pattern)) e.line(`if(!${emit(e, test)})break ${name};`);
      const fields = [
        stats.get(tallyStat(tally)).offset,
        stats.get(tallyEpoch(tally)).offset,
        `M[${scopes.get(scope).address}]`,
      ];
      const rest = [...fields, slot ? e.variable(slot).get : 1];
      e.line(`addToTally(${table},${rest});if(${you})addToTally(${you},${rest})}`);
    }
  };
  return { first };
}

function stillFits({ local, options }: Pick): Expression {
  const { at } = options;
  return { op: "within", subject: { op: "local", local, type: local.type, at }, list: options, type: BOOLEAN, at };
}

/** An effect begins by dropping the targets that it has lost, and does nothing if that is all of them. */
export function effectPrologue(picks: readonly Pick[]): Extra {
  const targets = picks.filter(({ target }) => target);
  const first = (e: Emitter): void => {
    if (targets.length === 0) return;
    const values = targets.map(({ local }) => e.variable(local));
    const aimed = e.temporary(
      targets.some(({ optional }) => !optional) ? "1" : values.map(({ get }) => get).join("||"),
    );
    for (const { get, set } of values) e.line(`if(${get}<0)${set("0")}`);
    for (const target of targets) e.line(`if(!${emit(e, stillFits(target))})${e.variable(target.local).set("0")}`);
    e.line(`if(${aimed}&&!(${values.map(({ get }) => get).join("||")}))${e.done}`);
  };
  return { first, marked: true };
}

export function declarerEpilogue({ definition }: DefinitionInfo): Extra {
  const last = (e: Emitter, inputs: readonly string[]): void => {
    const play = e.temporary(`declarePlay(${inputs})`);
    for (const [index, { local, target }] of (definition.effect?.picks ?? []).entries()) {
      e.line(`setPick(${play},${index},${e.variable(local).get},${target});`);
    }
  };
  return { last };
}

export function emitFormula(unit: Unit, name: string, { inputs, body }: Formula): string {
  const e = new Emitter(unit);
  const parameters = e.parameters(inputs);
  e.line(`return ${emitValue(e, body)};`);
  return e.finish(name, parameters);
}

/** `n<index>` returns the number of the reason why the verb cannot be done, or 0. */
export function emitVerbNeeds(unit: Unit, { id, index, verb }: VerbInfo, inputs: readonly Local[]): void {
  const e = new Emitter(unit);
  const parameters = e.parameters(inputs);
  emitNeeds(e, verb.needs, { of: "verb", id }, (reason) => `return ${reason}`);
  e.line("return 0;");
  e.finish(`n${index}`, parameters);
}

export function emitAffords(unit: Unit, { call }: Expression & { op: "cost" }, { id, inputs }: Routine): string {
  const e = new Emitter(unit);
  for (const [index, local] of inputs.entries())
    e.bind(local, index === 1 ? "you" : variableAt("cost", PLAY_INPUTS + index, local.type));
  e.line(`return ${emitCan(e, call)};`);
  return e.finish(`c${unit.layout.routines.get(id).index}`, "cost,you");
}

/** `settleNow` spares the frames of `settle` where no trigger waits, and the game's checks will not make one. */
export function emitSettling({ layout, pausing, functions }: Unit): void {
  const { checks, pending, table } = layout;
  const quick = checks ? `d${checks}(${table},${addressAt(ACTIVE_PLAYER, 0)})` : "0";
  const unlessWaiting = pausing.resolvesAtOnce ? quick : `M[${pending + COUNT}]?settle():${quick}`;
  const body = pausing.pauses.has(checks)
    ? `M[${pending + COUNT}]?settle():checksAreIdle()?0:settleFromChecks()`
    : unlessWaiting;
  functions.push(`function settleNow(){return ${body}}`);
}

export function emitResolveAtOnce({ layout, functions }: Unit): void {
  const cases = layout.definitions.all.flatMap(({ index, effect }) =>
    effect ? `case ${index}:countResolution(${effect});return d${effect}(self,you);` : [],
  );
  const dispatch = `switch(${addressAt("self", DEFINITION)}){${cases.join("")}}`;
  functions.push(`function resolveAtOnce(self,you){you=${addressAt("self", CONTROLLER)}||you;${dispatch}return 0}`);
}
