// Rounding, left out where a number is known to need none.
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Layout } from "../state/program.ts";

/** `natural` is whole and never below 0. */
export type Range = "natural" | "whole" | "any";

const widest = (ranges: readonly Range[]): Range =>
  ranges.includes("any") ? "any" : ranges.includes("whole") ? "whole" : "natural";

export function combine(operator: "+" | "-" | "*", left: Range, right: Range): Range {
  return widest([left, right, operator === "-" ? "whole" : "natural"]);
}

export function rangeOfStat({ stats }: Layout, id: string): Range {
  const { decimal, signed } = stats.get(id).stat;
  return decimal ? "any" : signed ? "whole" : "natural";
}

export function rangeOf(layout: Layout, expression: Expression): Range {
  switch (expression.op) {
    case "number":
      return !Number.isInteger(expression.value) ? "any" : expression.value < 0 ? "whole" : "natural";
    case "count":
    case "position":
    case "scopeCount":
      return "natural";
    case "stat":
      return expression.of.type.is === "entity" ? rangeOfStat(layout, expression.stat) : "any";
    case "local":
      return layout.naturals.has(expression.local) ? "natural" : "any";
    case "math":
      return widest(expression.args.map((arg) => rangeOf(layout, arg)));
    case "arithmetic": {
      const { operator, left, right } = expression;
      return operator === "/" || operator === "mod"
        ? "any"
        : combine(operator, rangeOf(layout, left), rangeOf(layout, right));
    }
    default:
      return "any";
  }
}

/** Most numbers are whole already, and stay integers to V8 if they are not put through `whole`. */
export const wholeOf = (code: string): string => `((n=${code})===(n|0)?n|0:whole(n))`;

export function rounded(code: string, range: Range, wanted: Range): string {
  const whole = range === "any" && wanted !== "any" ? wholeOf(code) : code;
  return wanted === "natural" && range !== "natural" ? `Math.max(0,${whole})` : whole;
}
