import type { Expression } from "./expressions.ts";
import type { Step } from "./steps.ts";

interface Visitor {
  step?(step: Step): void;
  expression?(expression: Expression): void;
}

const NOT_RULES = new Set(["type", "at", "look", "reason", "text", "inputs", "usual"]);
const isStep = (node: object): node is Step => "do" in node && typeof node.do === "string";
const isExpression = (node: object): node is Expression => "op" in node && typeof node.op === "string";

/** Visits every step and expression in a part of the rules, which are plain data. */
export function walk(node: unknown, visitor: Visitor): void {
  if (typeof node !== "object" || node === null) return;
  if (Array.isArray(node)) {
    // A list of names may hold every card of the game.
    if (typeof node[0] !== "string") for (const item of node) walk(item, visitor);
    return;
  }
  if (isStep(node)) visitor.step?.(node);
  if (isExpression(node)) visitor.expression?.(node);
  for (const [key, child] of Object.entries(node)) {
    // A slot may share its name with one of the skipped fields.
    if (key === "filters") walk(Object.values(child), visitor);
    else if (!NOT_RULES.has(key)) walk(child, visitor);
  }
}
