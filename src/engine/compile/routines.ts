// Numbers every routine: the engine's own, an event for each verb that is heard, and the game's.

import type { Place } from "../../lang/problems.ts";
import { effectsOf } from "../../lang/rules/effects.ts";
import type { Definition, Routine, Rules, Verb } from "../../lang/rules/rules.ts";
import type { Step } from "../../lang/rules/steps.ts";
import { entityOf, type Local, listOf, NUMBER, type Type } from "../../lang/rules/types.ts";
import { walk } from "../../lang/rules/walk.ts";
import { EVENT_FIELDS, STAGE_FIELDS } from "../run/event-frames.ts";
import { EVENT_LABELS } from "../run/events.ts";
import { SETTLE_LABELS } from "../run/resolution.ts";
import { SLOTS } from "../state/memory.ts";
import type { RoutineInfo, Slot } from "../state/program.ts";
import { Table } from "../state/table.ts";
import type { Survey } from "./survey.ts";

const ENTITY = entityOf([]);

export const eventName = (verb: string): string => `event ${verb}`;
export const declarerName = (definition: string): string => `picks of ${definition}`;

function slotsFor(variables: readonly { readonly id: string; readonly type: Type }[]): Slot[] {
  return variables.map(({ id, type }, index) => ({ id, type, offset: SLOTS + index }));
}

/** Asks for a definition's picks one by one, when something other than an action plays it. */
export function declarerOf({ id, at, effect }: Definition, effects: ReadonlyMap<string, Routine>): Routine | undefined {
  const [self, you] = (effect && effects.get(effect.routine)?.inputs) ?? [];
  if (!effect || effect.picks.length === 0 || !self || !you) return undefined;
  const body = effect.picks.map(({ local, options, optional }): Step => {
    const number = (value: number): typeof options => ({ op: "number", value, type: NUMBER, at: options.at });
    const chooser = { op: "local", local: you, type: you.type, at } as const;
    return {
      do: "choose",
      chooser,
      options,
      min: number(optional ? 0 : 1),
      max: number(1),
      ordered: false,
      spells: false,
      blind: false,
      evenIfForced: false,
      local,
      at: options.at,
    };
  });
  return { id: declarerName(id), at, inputs: [self, you], body };
}

function eventVariables({ slots }: Verb): Pick<Local, "id" | "type">[] {
  return [
    { id: "source", type: ENTITY },
    { id: "actor", type: ENTITY },
    ...slots,
    ...EVENT_FIELDS.map((id) => ({ id: `(${id})`, type: id === "listeners" ? listOf(NUMBER) : NUMBER })),
    ...slots.flatMap(({ id }) => STAGE_FIELDS.map((stage) => ({ id: `${id} (${stage})`, type: NUMBER }))),
  ];
}

export function numberRoutines(
  rules: Rules,
  routines: readonly Routine[],
  { standings }: Survey,
  at: Place,
): Table<RoutineInfo> {
  const table = new Table<RoutineInfo>();
  const addOwn = (id: string, labels: readonly string[], live: Slot[], more: Partial<RoutineInfo>): void => {
    const labelled = new Map(labels.map((label, pc) => [pc, { id: label, live }]));
    const inputs = live.slice(
      0,
      live.findIndex((slot) => slot.id.startsWith("(")),
    );
    table.add((index) => ({
      id,
      index,
      at,
      inputs,
      resolves: false,
      verb: 0,
      definition: 0,
      size: SLOTS + live.length,
      labels: labelled,
      ...more,
    }));
  };
  addOwn("settle", SETTLE_LABELS, [], { resolves: true });
  const heard = new Set(standings.map(({ standing }) => (standing.rule === "trigger" ? standing.pattern.verb : "")));
  rules.verbs.forEach((verb, index) => {
    if (heard.has(verb.id))
      addOwn(eventName(verb.id), EVENT_LABELS, slotsFor(eventVariables(verb)), { verb: index + 1, at: verb.at });
  });

  const definitions = new Map(rules.definitions.map(({ id }, index) => [id, index + 1]));
  const owners = new Map(standings.map(({ standing, printedOn = "" }) => [standing.id, definitions.get(printedOn)]));
  rules.definitions.forEach((definition, index) => {
    for (const { routine } of effectsOf(definition)) owners.set(routine, index + 1);
  });
  // A rule that a card starts is that card's. Inner routines come before the ones that hold them.
  for (const { id, body } of routines.toReversed()) {
    walk(body, { step: (step) => step.do === "lasting" && owners.set(step.standing.id, owners.get(id)) });
  }
  const policies = rules.zones.flatMap(({ full, empty }) => [full, empty]);
  const passive = new Set([
    rules.flow,
    ...rules.verbs.flatMap(({ routine, whole, affects }) => [whole ? undefined : routine, affects?.routine]),
    ...policies,
    ...rules.scripts,
  ]);
  for (const { id, at, inputs: locals } of routines) {
    const inputs = slotsFor(locals);
    const labels = new Map([[0, { id: "start", live: inputs }]]);
    table.add((index) => ({
      id,
      index,
      at,
      inputs,
      resolves: !passive.has(id),
      verb: 0,
      definition: owners.get(id) ?? 0,
      size: SLOTS + inputs.length,
      labels,
    }));
  }
  return table;
}
