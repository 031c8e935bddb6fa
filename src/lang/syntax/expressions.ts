// Operators, from the loosest to the tightest. `stops` are words that belong to the step around the expression.
import type { Arithmetic } from "../rules/expressions.ts";
import { type Cursor, mistake } from "./cursor.ts";
import { parseTerm } from "./terms.ts";
import type { Node } from "./tree.ts";

export type Stops = readonly string[];

/** What designers write for `any` and `no`. */
const EMPTINESS = [
  ["exists", "any"],
  ["is not empty", "any"],
  ["is not none", "any"],
  ["is empty", "no"],
  ["is none", "no"],
] as const;

export function takeOperator(cursor: Cursor, phrase: string, stops: Stops): boolean {
  return !stops.includes(cursor.peek().key) && cursor.take(phrase);
}

export function parseExpression(cursor: Cursor, stops: Stops = []): Node {
  return cursor.nested(() => {
    const { at } = cursor;
    if (!cursor.take("if")) return parseLogic(cursor, stops, "or");
    const test = parseExpression(cursor);
    cursor.expect("then");
    const yes = parseExpression(cursor);
    cursor.expect("otherwise");
    return { is: "conditional", at, test, yes, no: parseExpression(cursor, stops) };
  });
}

function parseLogic(cursor: Cursor, stops: Stops, is: "or" | "and"): Node {
  const operand = (): Node => (is === "or" ? parseLogic(cursor, stops, "and") : parseTest(cursor, stops));
  let left = operand();
  while (takeOperator(cursor, is, stops)) left = { is, at: left.at, left, right: operand() };
  return left;
}

function parseTest(cursor: Cursor, stops: Stops): Node {
  const { at } = cursor;
  const not = (operand: Node): Node => ({ is: "not", at, operand });
  if (cursor.take("not")) return not(cursor.nested(() => parseTest(cursor, stops)));
  const left = parseSum(cursor, stops);
  const operator = cursor.takeOneOf(["=", "!=", "<", "<=", ">", ">="]);
  if (operator) return { is: "compare", at, operator, left, right: parseSum(cursor, stops) };
  if (takeOperator(cursor, "has", stops)) return { is: "has", at, left, keyword: cursor.name("a keyword") };
  const slip = EMPTINESS.find(([phrase]) => !stops.includes(cursor.peek().key) && cursor.sees(phrase));
  if (slip) throw mistake(cursor.at, `in place of "${slip[0]}", put "${slip[1]}" in front, as in "${slip[1]} hand"`);
  if (!takeOperator(cursor, "is", stops)) return left;
  const sign = cursor.take("not") ? not : (node: Node): Node => node;
  if (cursor.take("full")) return sign({ is: "full", at, operand: left });
  const is = cursor.take("in") ? "within" : "same";
  return sign({ is, at, left, right: parseSum(cursor, stops) });
}

function parseArithmetic(cursor: Cursor, operators: readonly Arithmetic[], operand: () => Node): Node {
  let left = operand();
  for (let operator = cursor.takeOneOf(operators); operator; operator = cursor.takeOneOf(operators)) {
    left = { is: "arithmetic", at: left.at, operator, left, right: operand() };
  }
  return left;
}

export function parseSum(cursor: Cursor, stops: Stops): Node {
  const product = (): Node => parseArithmetic(cursor, ["*", "/", "mod"], () => parseSelector(cursor, stops));
  return parseArithmetic(cursor, ["+", "-"], product);
}

export function parseSelector(cursor: Cursor, stops: Stops = []): Node {
  const { at } = cursor;
  let left = parseTerm(cursor, stops);
  if (takeOperator(cursor, "in", stops)) {
    left = { is: "in", at, left, right: cursor.nested(() => parseSelector(cursor, [...stops, "where"])) };
  }
  for (;;) {
    if (takeOperator(cursor, "where", stops)) left = { is: "where", at, left, right: parseExpression(cursor, stops) };
    else if (takeOperator(cursor, "except", stops)) left = { is: "except", at, left, right: parseTerm(cursor, stops) };
    else if (!takeOperator(cursor, "sorted by", stops)) return left;
    else left = { is: "arrange", at, how: "sorted", list: left, key: parseTerm(cursor, stops) };
  }
}
