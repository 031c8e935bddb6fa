import { formatPlace, unknownName } from "../problems.ts";
import type { Expression, MathFunction } from "../rules/expressions.ts";
import { BOOLEAN, entityOf, listOf, NUMBER, type Type } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Node, NodeOf } from "../syntax/tree.ts";
import { checkCall, checkCost } from "./calls.ts";
import { Context } from "./context.ts";
import { checkEventPattern } from "./event-patterns.ts";
import { asList, coerce, itemOf, literal, negate, widen } from "./fit.ts";
import { checkBareName, definition, findQuoted, type Want } from "./names.ts";
import { checkProperty } from "./properties.ts";
import {
  among,
  checkArrange,
  checkFilter,
  checkIs,
  checkItems,
  checkList,
  checkRandom,
  matches,
  perItem,
} from "./selectors.ts";
import { callValue } from "./values.ts";

const MATH: readonly MathFunction[] = ["min", "max", "floor", "ceil", "abs"];

export function checkAs(context: Context, node: Node, type: Type): Expression {
  return coerce(context.glossary, checkExpression(context, node, type.is), type);
}

function checkApply(context: Context, { name, args, at }: NodeOf<"apply">): Expression {
  const value = context.glossary.values.find(name.text);
  if (value) return callValue(context, value, args, at);
  const math = MATH.find((each) => each === name.text.toLowerCase());
  if (!math) throw mistake(at, unknownName("value", name.text, [...MATH, ...context.glossary.values.ids]));
  const several = math === "min" || math === "max";
  if (several !== args.length > 1)
    throw mistake(at, `"${math}" takes ${several ? "two numbers or more" : "one number"}`);
  return { op: "math", name: math, args: args.map((arg) => checkAs(context, arg, NUMBER)), type: NUMBER, at };
}

function checkTally(context: Context, { pattern: node, slot: slotName, scope, at }: NodeOf<"tally">): Expression {
  const { glossary } = context;
  // It is counted as events happen, so it knows nothing of the rule that reads it.
  const counting = new Context(glossary).inner({ pure: true });
  const pattern = checkEventPattern(counting, { ...node, by: undefined }, at, "actor");
  const slot = slotName && pattern.slots.find(({ name, type }) => name === slotName.text && type.is === "number");
  if (slotName && !slot) throw mistake(slotName.at, `"${pattern.verb}" has no number slot "${slotName.text}"`);
  const id = formatPlace(at);
  glossary.tallies.set(id, { id, scope: glossary.scopes.get(scope).id, pattern, ...(slot && { slot }) });
  const by = node.by && { by: checkAs(context, node.by, entityOf(glossary.actors)) };
  return { op: "tally", tally: id, ...by, type: NUMBER, at };
}

function checkCompare(context: Context, { operator, left: leftNode, right, at }: NodeOf<"compare">): Expression {
  const left = checkExpression(context, leftNode, "number");
  if (left.type.is !== "number" && (operator === "=" || operator === "!="))
    throw mistake(at, `"${operator}" compares numbers; write "${operator === "=" ? "is" : "is not"}"`);
  return {
    op: "compare",
    operator,
    left: coerce(context.glossary, left, NUMBER),
    right: checkAs(context, right, NUMBER),
    type: BOOLEAN,
    at,
  };
}

function checkSame(context: Context, { left, right, at }: NodeOf<"same">): Expression {
  const test = checkIs(context, checkExpression(context, left), right);
  if (test.op === "matches" && test.category.by === "keyword")
    throw mistake(at, `"${test.category.id}" is a keyword; write "has ${test.category.id}"`);
  return test;
}

function checkConditional(context: Context, node: NodeOf<"conditional">, want: Want): Expression {
  const { glossary } = context;
  const test = checkAs(context, node.test, BOOLEAN);
  let [yes, no] = [checkExpression(context, node.yes, want), checkExpression(context, node.no, want)];
  if (yes.type.is === "list" || no.type.is === "list") [yes, no] = [asList(glossary, yes), asList(glossary, no)];
  if (no.op === "none" && yes.type.is === "definition") no = coerce(glossary, no, yes.type);
  return { op: "conditional", test, yes, no, type: widen(yes.type, no.type, no.at), at: node.at };
}

export function checkExpression(context: Context, node: Node, want?: Want): Expression {
  const { glossary } = context;
  const { at } = node;
  const number = (operand: Node): Expression => checkAs(context, operand, NUMBER);
  const condition = (operand: Node): Expression => checkAs(context, operand, BOOLEAN);
  switch (node.is) {
    case "number":
      return literal(node.value, at);
    case "name":
      return checkBareName(context, node, want);
    case "quoted":
      return definition(findQuoted(glossary, node), at);
    case "of":
      return checkProperty(context, node, want);
    case "apply":
      return checkApply(context, node);
    case "let": {
      const value = checkExpression(context, node.value);
      const inner = context.inner();
      const local = inner.declare(node.name, value.type);
      const body = checkExpression(inner, node.body, want);
      return { op: "let", local, value, body, type: body.type, at };
    }
    case "conditional":
      return checkConditional(context, node, want);
    case "arithmetic":
      return {
        op: "arithmetic",
        operator: node.operator,
        left: number(node.left),
        right: number(node.right),
        type: NUMBER,
        at,
      };
    case "compare":
      return checkCompare(context, node);
    case "and":
    case "or":
      return {
        op: "logic",
        operator: node.is,
        left: condition(node.left),
        right: condition(node.right),
        type: BOOLEAN,
        at,
      };
    case "not":
      return negate(condition(node.operand));
    case "same":
      return checkSame(context, { ...node, is: "same" });
    case "within":
      return among(context, checkExpression(context, node.left, "entity"), checkList(context, node.right));
    case "has": {
      const { id } = glossary.stats.get(node.keyword);
      return matches(context, checkExpression(context, node.left, "entity"), { by: "keyword", id }, at);
    }
    case "full":
      return { op: "full", zone: checkAs(context, node.operand, { is: "zone", zones: [] }), type: BOOLEAN, at };
    case "list":
      return checkItems(context, node, want);
    case "range":
      return { op: "range", from: number(node.from), to: number(node.to), type: listOf(NUMBER), at };
    case "in":
    case "where":
    case "except":
      return checkFilter(context, node, want);
    case "any":
      return { op: "any", list: checkList(context, node.operand), type: BOOLEAN, at };
    case "count":
      return { op: "count", list: checkList(context, node.operand), type: NUMBER, at };
    case "first":
    case "last": {
      const list = checkList(context, node.operand, want);
      return { op: "item", index: node.is, list, type: itemOf(list), at };
    }
    case "item":
    case "top":
    case "bottom": {
      const [count, list] = [number(node.count), checkList(context, node.list, want)];
      if (node.is === "item") return { op: "item", index: count, list, type: itemOf(list), at };
      return { op: "slice", end: node.is, count, list, type: list.type, at };
    }
    case "random":
      return checkRandom(context, node, want);
    case "arrange":
      return checkArrange(context, node);
    case "total": {
      const list = checkList(context, node.list);
      const [item, value] = perItem(context, list, (inner) => checkAs(inner, node.value, NUMBER));
      return { op: "total", how: node.how, list, item, value, type: NUMBER, at };
    }
    case "tally":
      return checkTally(context, node);
    case "can":
      return { op: "can", call: checkCall(context, node.call), type: BOOLEAN, at };
    case "canPay":
      return {
        op: "canPay",
        cost: checkAs(context, node.cost, { is: "cost" }),
        you: context.you(at),
        type: BOOLEAN,
        at,
      };
    case "cost":
      return checkCost(context, node.call);
  }
}
