// The params of one match: the game's own numbers and options, under those that were set.

import type { MatchOption } from "./about.types.ts";
import { unknownName } from "./problems.ts";
import type { Rules } from "./rules/rules.ts";

/** A number, `true` or `false` for a switch, or the id of an option's choice. */
export type ParamValue = number | boolean | string;

const LARGEST_PARAM = 1e300;

function numberFor({ params, about }: Rules, name: string, value: ParamValue): number | string {
  if (!Object.hasOwn(params, name)) return unknownName("param", name, Object.keys(params));
  const option = about.options.find(({ id }) => id === name);
  if (!option) {
    const fits = typeof value === "number" && Math.abs(value) <= LARGEST_PARAM;
    return fits ? value : `the param "${name}" must be a number, not ${value}`;
  }
  const names = valueNames(option);
  const index = typeof value === "number" && option.choices.length === 0 ? value : names.indexOf(`${value}`);
  return index in names ? index : `the option "${name}" can be ${names.join(" or ")}, not ${value}`;
}

/** Every param as the rules read it. One that is unknown or has a wrong value keeps its default, and is a mistake. */
export function settleParams(
  rules: Rules,
  given: Readonly<Record<string, ParamValue>>,
): { params: Record<string, number>; mistakes: string[] } {
  const params = { ...rules.params };
  const mistakes: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    const result = numberFor(rules, name, value);
    if (typeof result === "number") params[name] = result;
    else mistakes.push(result);
  }
  return { params, mistakes };
}

/** How the files spell each of an option's values. */
export function valueNames({ choices }: Pick<MatchOption, "choices">): string[] {
  return choices.length > 0 ? choices.map(({ id }) => id) : ["false", "true"];
}
