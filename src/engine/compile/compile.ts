// Checked rules into a program.

import type { Place } from "../../lang/problems.ts";
import { effectsOf } from "../../lang/rules/effects.ts";
import type { Formula, Routine, Rules } from "../../lang/rules/rules.ts";
import { type Layout, missing, type Program, SETTLE } from "../state/program.ts";
import { emitActionList, emitPlayable, emitRowCopying, emitUsable } from "./actions.ts";
import { emitEvents } from "./events.ts";
import {
  declarerEpilogue,
  type Extra,
  effectPrologue,
  emitAffords,
  emitFormula,
  emitResolveAtOnce,
  emitRoutine,
  emitSettling,
  emitVerbNeeds,
  verbPrologue,
} from "./functions.ts";
import { emitIdleChecks } from "./idle-checks.ts";
import { layOut } from "./layout.ts";
import { emitMakers } from "./makers.ts";
import { emitModifiers } from "./modifiers.ts";
import { findPausing } from "./pausing.ts";
import { emitPreference } from "./preferences.ts";
import { declarerOf } from "./routines.ts";
import { RUNTIME } from "./runtime.ts";
import { emitStanding } from "./standings.ts";
import { emitStarter } from "./starters.ts";
import { type Survey, survey } from "./survey.ts";
import { Unit } from "./unit.ts";

function extrasByRoutine({ verbs, definitions, standings, routines, copying }: Layout): Map<number, Extra> {
  const extras = new Map(verbs.all.map((verb) => [verb.body, verbPrologue(verb)]));
  for (const info of definitions.all) {
    for (const { routine, picks } of effectsOf(info.definition))
      extras.set(routines.get(routine).index, effectPrologue(picks));
    extras.set(info.declarer, declarerEpilogue(info));
  }
  for (const { standing, routine, printedOn } of standings.all) {
    if (standing.rule === "trigger")
      extras.set(routine, {
        eventSlots: standing.pattern.slots.length,
        ...(copying && printedOn && { copyable: standing }),
      });
  }
  return extras;
}

function emitProbe(unit: Unit, probe: Formula, index: number): string {
  const { inputs, body } = probe;
  const parts = body.op === "compare" ? [body, body.left, body.right] : [body];
  return `[${parts.map((part, side) => emitFormula(unit, `q${index}_${side}`, { inputs, body: part }))}]`;
}

/** A function that no closure names takes room on JavaScript's stack, which a large game's would overflow. */
const inClosure = (code: string): string => `(()=>(${code}))()`;

/** Emits every function, and returns the expression that exports them. */
function emitAll(unit: Unit, bodies: ReadonlyMap<string, Routine>, { costs }: Survey): string {
  const { rules, routines, verbs, zones, definitions, actions, standings } = unit.layout;
  const body = (id: string): Routine => bodies.get(id) ?? missing(id);
  const extras = extrasByRoutine(unit.layout);
  for (const routine of bodies.values()) emitRoutine(unit, routine, extras.get(routines.get(routine.id).index) ?? {});
  for (const [index, value] of rules.values.entries()) emitFormula(unit, `v${index}`, value);
  for (const verb of verbs.all)
    if (verb.verb.needs.length > 0) emitVerbNeeds(unit, verb, body(verb.verb.routine).inputs);
  for (const { index, zone } of zones.all) if (zone.limit) emitFormula(unit, `z${index}`, zone.limit);
  const playable = definitions.all.map((info) => emitPlayable(unit, info, body));
  unit.functions.push(`const playable=${inClosure(`[0,${playable}]`)};`);
  emitRowCopying(unit);
  if (rules.actions.some(({ uses }) => uses))
    unit.functions.push(
      `const usable=${inClosure(`[0,${definitions.all.map((info) => emitUsable(unit, info, body))}]`)};`,
    );
  for (const info of actions.all)
    emitActionList(
      unit,
      info,
      body(info.action.routine),
      playable.some((name) => name !== "0"),
    );
  unit.functions.push(`const tests=${inClosure(`[leave,${standings.all.map((info) => emitStanding(unit, info))}]`)};`);
  emitIdleChecks(unit);
  emitSettling(unit);
  if (unit.pausing.resolvesAtOnce) emitResolveAtOnce(unit);
  const affords = new Map(costs.map((cost) => [cost.routine, emitAffords(unit, cost, body(cost.routine))]));
  return `{
    routines:[leave,${routines.all.map(({ index, verb }) => (index === SETTLE ? "runSettle" : verb ? "runEvent" : `r${index}`))}],
    starters:[leave,${actions.all.map((info) => emitStarter(unit, info))}],
    tests,
    followers:${emitEvents(unit)},
    makers:${emitMakers(unit)},
    checksAreIdle,
    modified:${emitModifiers(unit)},
    limits:[undefined,${zones.all.map(({ index, zone }) => (zone.limit ? `z${index}` : "undefined"))}],
    affords:[undefined,${routines.all.map(({ id }) => affords.get(id) ?? "undefined")}],
    score:${rules.score ? emitFormula(unit, "score", rules.score) : "undefined"},
    measures:[${rules.measures.map((measure, index) => emitFormula(unit, `m${index}`, measure))}],
    preferences:[${rules.bots.map(({ preferences }, bot) => `[${preferences.map((each, line) => emitPreference(unit, `w${bot}_${line}`, each))}]`)}],
    probes:[${rules.probes.map((probe, index) => emitProbe(unit, probe, index))}]}`;
}

/** What a traced compilation fills in, and what its code calls beside the usual runtime or in place of it. */
interface Tracing {
  readonly places: Place[];
  readonly runtime: typeof RUNTIME;
}

export function generate(rules: Rules, watched: boolean = false, tracing?: Tracing): { unit: Unit; source: string } {
  const bodies = new Map(rules.routines.map((routine) => [routine.id, routine]));
  for (const declarer of rules.definitions.flatMap((definition) => declarerOf(definition, bodies) ?? []))
    bodies.set(declarer.id, declarer);
  const found = survey(rules);
  const layout = layOut(rules, [...bodies.values()], found);
  const unit = new Unit(layout, findPausing(layout, [...bodies.values()]), watched);
  unit.traced = tracing?.places;
  const exported = emitAll(unit, bodies, found);
  const imports = `const {${Object.keys({ ...RUNTIME, ...tracing?.runtime })}}=runtime,[${unit.tables.map((_, index) => `T${index}`)}]=tables;`;
  // A frame's size is known only once its routine has been emitted.
  const functions = unit.functions
    .join("\n")
    .replace(/<size (\d+)>/g, (_, index) => `${layout.routines.at(Number(index)).size}`)
    // This spares V8 a test for overflow in each address.
    .replace(/M\[([a-z]\w*\+\d+)\]/g, "M[$1|0]");
  return { unit, source: `"use strict";${imports}\n${functions}\nreturn ${inClosure(exported)}` };
}

let compilations = 0;

export function compile(rules: Rules, watched: boolean = false, tracing?: Tracing): Program {
  const { unit, source } = generate(rules, watched, tracing);
  const runtime = tracing ? { ...RUNTIME, ...tracing.runtime } : RUNTIME;
  // Functions of equal text share their compiled code, which V8 then cannot specialise for either's tables.
  const code: Program["code"] = new Function("runtime", "tables", `${source}//${++compilations}`)(runtime, unit.tables);
  return { ...unit.layout, sites: unit.sites, reasons: unit.reasons, code };
}
