// What a part of the rules contains, at any depth. It does not look inside the values and verbs that it names.
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Step } from "../../lang/rules/steps.ts";
import type { Local } from "../../lang/rules/types.ts";
import { walk } from "../../lang/rules/walk.ts";

export function hasExpression(rules: unknown, test: (expression: Expression) => boolean): boolean {
  let found = false;
  walk(rules, { expression: (each) => (found ||= test(each)) });
  return found;
}

export function hasStep(rules: unknown, sort: Step["do"]): boolean {
  let found = false;
  walk(rules, { step: (each) => (found ||= each.do === sort) });
  return found;
}

export const mentions = (rules: unknown, locals: readonly Local[]): boolean =>
  hasExpression(rules, (each) => each.op === "local" && locals.some(({ id }) => id === each.local.id));

export const drawsAtRandom = (rules: unknown): boolean => hasExpression(rules, (each) => "stream" in each);
