// The runs of routines that a tracer notes, and the chain of causes that they make.
import type { Place } from "../../lang/problems.ts";
import { effectsOf } from "../../lang/rules/effects.ts";
import type { Program } from "../state/program.ts";
import type { GameEvent } from "../view.types.ts";
import type { Cause, Role } from "./inspection.types.ts";

/** A run of a routine, at one of its steps. */
export interface Origin {
  readonly run: Run;
  readonly at: Place | undefined;
}

/** One run of a routine. A verb's event and its own steps are one run. */
export interface Run {
  readonly routine: number;
  /** The definition of its `this`. */
  readonly self: string | undefined;
  readonly origin: Origin | undefined;
  readonly shapers: Run[];
  /** The step that it has reached. */
  step: Place | undefined;
  event: GameEvent | undefined;
}

type RoleOf = (self: string | undefined) => Role;

/** By routine. Verbs are left out, since their runs carry their events. */
export function rolesIn({ rules, routines, actions, standings }: Program): ReadonlyMap<number, RoleOf> {
  const roles = new Map<number, RoleOf>();
  const cast = (routine: string | undefined, role: Role): void => {
    if (routine !== undefined) roles.set(routines.get(routine).index, () => role);
  };
  cast(rules.flow, { type: "flow" });
  cast(rules.checks, { type: "checks" });
  for (const script of rules.scripts) cast(script, { type: "script" });
  for (const { id: zone, full, empty } of rules.zones) {
    cast(full, { type: "full", zone });
    cast(empty, { type: "empty", zone });
  }
  for (const definition of rules.definitions) {
    for (const { routine, payment } of effectsOf(definition)) {
      cast(routine, { type: "effect", definition: definition.id });
      cast(payment, { type: "cost", definition: definition.id });
    }
  }
  for (const { id, routine, action } of actions.all)
    roles.set(routine, (self) => ({ type: "action", action: id, subject: action.picks[0] && self }));
  for (const { standing, routine } of standings.all) {
    if (standing.rule !== "trigger") continue;
    const { phase: type, keyword } = standing;
    roles.set(routine, (self) => ({ type, keyword, definition: self === "table" ? undefined : self }));
  }
  return roles;
}

/** From the first cause to the last. */
export function chainTo(last: Origin | undefined, program: Program, roles: ReadonlyMap<number, RoleOf>): Cause[] {
  const causeOf = ({ run: { routine, self, event, shapers }, at }: Origin): Cause => ({
    role: event ? { type: "verb", event } : (roles.get(routine)?.(self) ?? { type: "other" }),
    at: at ?? declaredAt(program, routine, event),
    shapers: shapers.map((run) => causeOf({ run, at: undefined })),
  });
  const chain: Cause[] = [];
  for (let link = last; link; link = link.run.origin) chain.push(causeOf(link));
  return chain.reverse();
}

function declaredAt({ verbs, routines }: Program, routine: number, event: GameEvent | undefined): Place {
  return event?.type === "verb" ? verbs.get(event.verb).verb.at : routines.at(routine).at;
}
