// The tightest expressions: numbers, names, brackets, and phrases that start with a word of their own.
import type { Place } from "../problems.ts";
import type { Arrangement } from "../rules/expressions.ts";
import { parseCall, parseEventPattern, seesVerb } from "./calls.ts";
import { type Cursor, mistake } from "./cursor.ts";
import { parseExpression, parseSelector, parseSum, type Stops, takeOperator } from "./expressions.ts";
import type { Name, Node } from "./tree.ts";

type Phrase = (cursor: Cursor, stops: Stops, at: Place) => Node;

const prefix =
  (is: "any" | "count" | "first" | "last"): Phrase =>
  (cursor, stops, at) => ({ is, at, operand: parseSelector(cursor, stops) });

const counted =
  (is: "top" | "bottom" | "item"): Phrase =>
  (cursor, stops, at) => ({ is, at, count: parseCount(cursor), list: parseSelector(cursor, stops) });

const total =
  (how: "sum" | "highest" | "lowest"): Phrase =>
  (cursor, stops, at) => {
    const value = parseSum(cursor, ["in"]);
    cursor.expect("in");
    return { is: "total", at, how, value, list: parseSelector(cursor, stops) };
  };

function parseArranged(cursor: Cursor, stops: Stops): { list: Node; key: Node } {
  const list = parseSelector(cursor);
  cursor.expect("by");
  return { list, key: parseTerm(cursor, stops) };
}

const arranged =
  (how: Arrangement): Phrase =>
  (cursor, stops, at) => ({ is: "arrange", at, how, ...parseArranged(cursor, stops) });

const range: Phrase = (cursor, stops, at) => {
  const from = parseSum(cursor, []);
  cursor.expect("to");
  return { is: "range", at, from, to: parseSum(cursor, [...stops, "where"]) };
};

const random: Phrase = (cursor, stops, at) => {
  const start = cursor.index;
  const isNumber = cursor.peek().type === "number";
  let count = isNumber || cursor.sees("(") ? parseTerm(cursor, ["of"]) : undefined;
  if (isNumber) cursor.expect("of");
  else if (!cursor.take("of")) [count, cursor.index] = [undefined, start];
  const list = parseSelector(cursor, stops);
  const weight = cursor.take("weighted by") ? parseTerm(cursor, stops) : undefined;
  return { is: "random", at, count, list, weight, stream: cursor.take("using") ? cursor.name("a stream") : undefined };
};

function parseTally(cursor: Cursor, at: Place, slot: Name | undefined): Node {
  const pattern = parseEventPattern(cursor);
  cursor.expect("this");
  return { is: "tally", at, pattern, slot, scope: cursor.name("a scope") };
}

const can: Phrase = (cursor, stops, at) => {
  if (!cursor.sees("pay") || !cursor.peek(2).key.match(/^(|,|;|\)|and|or|then)$/)) {
    return { is: "can", at, call: parseCall(cursor, { stops: [...stops, "and", "or"] }) };
  }
  cursor.next();
  return { is: "canPay", at, cost: parseTerm(cursor, stops) };
};

const PHRASES: Readonly<Record<string, Phrase>> = {
  "count of": prefix("count"),
  "first of": prefix("first"),
  "last of": prefix("last"),
  "bottom of": prefix("first"),
  "top of": prefix("last"),
  top: counted("top"),
  bottom: counted("bottom"),
  "item number": counted("item"),
  any: prefix("any"),
  no: (cursor, stops, at) => ({ is: "not", at, operand: prefix("any")(cursor, stops, at) }),
  "sum of": total("sum"),
  highest: total("highest"),
  lowest: total("lowest"),
  distinct: arranged("distinct"),
  "largest group of": arranged("largestGroup"),
  "longest run of": arranged("longestRun"),
  "groups of": (cursor, stops, at) => {
    const count = parseSum(cursor, ["in"]);
    cursor.expect("in");
    return { is: "arrange", at, how: "grouped", count, ...parseArranged(cursor, stops) };
  },
  "numbers from": range,
  random,
  can,
};

/** A count that ends at `of`. One that has an `of` of its own needs brackets. */
export function parseCount(cursor: Cursor): Node {
  const count = parseSum(cursor, ["of"]);
  cursor.expect("of");
  return count;
}

function parseItems(cursor: Cursor, close: string): Node[] {
  const items: Node[] = [];
  do items.push(parseExpression(cursor));
  while (cursor.take(","));
  cursor.expect(close);
  return items;
}

function parseNamed(cursor: Cursor, stops: Stops): Node {
  const name = cursor.name("a value");
  const { at, text } = name;
  const key = text.toLowerCase();
  if (key === "times" && seesVerb(cursor)) return parseTally(cursor, at, undefined);
  if (key === "total" && cursor.peek(1).key === "of" && cursor.vocabulary.verbs.has(cursor.peek(2).key)) {
    const slot = cursor.name("a slot");
    cursor.next();
    return parseTally(cursor, at, slot);
  }
  const touching = cursor.at.column === at.column + text.length;
  if (touching && cursor.take("(")) return { is: "apply", at, name, args: parseItems(cursor, ")") };
  if (takeOperator(cursor, "of", stops)) return { is: "of", at, name, operand: parseTerm(cursor, stops) };
  return { is: "name", at, text };
}

/** Words that only ever join expressions, so that one in a value's place means that the value is missing. */
export const JOINING_WORDS = ["to", "of", "in", "by", "as", "is", "has", "and", "or", "where", "then", "otherwise"];

export function parseTerm(cursor: Cursor, stops: Stops): Node {
  return cursor.nested(() => {
    const { type, text, key, at } = cursor.peek();
    if (type === "number" || type === "quoted") {
      cursor.next();
      if (type === "quoted") return { is: "quoted", at, text };
      if (Number(text) > 1e300) throw mistake(at, "this number is too large");
      return { is: "number", at, value: Number(text) };
    }
    if (cursor.take("-")) {
      const right = parseTerm(cursor, stops);
      if (right.is === "number") return { is: "number", at, value: 0 - right.value };
      return { is: "arithmetic", at, operator: "-", left: { is: "number", at, value: 0 }, right };
    }
    if (cursor.take("[")) return { is: "list", at, items: parseItems(cursor, "]") };
    if (cursor.take("(")) {
      const inner = parseExpression(cursor);
      cursor.expect(")");
      return inner;
    }
    if (JOINING_WORDS.includes(key)) throw cursor.unexpected("a value");
    const phrase = Object.entries(PHRASES).find(([words]) => cursor.take(words));
    return phrase ? phrase[1](cursor, stops, at) : parseNamed(cursor, stops);
  });
}
