import type { Preference } from "../../lang/rules/rules.ts";
import { mentions } from "./contains.ts";
import { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { variableAt } from "./fields.ts";
import type { Unit } from "./unit.ts";

const GIVEN = 4;

/** A line of a scripted bot, as an option's merit, or NaN. An action's picks are read from its row. */
export function emitPreference(unit: Unit, name: string, { inputs, where, merit }: Preference): string {
  const e = new Emitter(unit);
  const parameters = e.parameters(inputs.slice(0, GIVEN));
  for (const [index, local] of inputs.slice(GIVEN).entries()) e.bind(local, variableAt("row", 1 + index, local.type));
  e.line(`if(!${emit(e, where)})return NaN;`);
  e.line(`return ${emit(e, merit)};`);
  return `{code:${e.finish(name, `${parameters},row`)},looks:${mentions([where, merit], inputs.slice(2))}}`;
}
