// Steps with no body. A game's own verb is tried before any of these.
import type { Place } from "../problems.ts";
import type { Stage } from "../rules/steps.ts";
import { parseCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression, parseSelector, parseSum } from "./expressions.ts";
import { parseCount } from "./terms.ts";
import type { Destination, Name, Node, Statement, StatementOf } from "./tree.ts";

type Parser = (cursor: Cursor, at: Place) => Statement;

const literal = (value: number, at: Place): Node => ({ is: "number", at, value });

function after(cursor: Cursor, phrase: string): Node {
  cursor.expect(phrase);
  return parseExpression(cursor);
}

function parseNames(cursor: Cursor, what: string, joiner: string): Name[] {
  const names = [cursor.name(what)];
  while (cursor.take(joiner)) names.push(cursor.name(what));
  return names;
}

function parseBinding(cursor: Cursor): Name | undefined {
  return cursor.take("as") ? cursor.name("a name") : undefined;
}

function parseDestination(cursor: Cursor, word: string): Destination {
  cursor.expect(word);
  let position: Destination["position"] = "top";
  if (cursor.take("bottom of")) position = "bottom";
  else if (cursor.take("random position in")) position = "random";
  else if (cursor.take("position")) {
    position = parseSum(cursor, ["in"]);
    cursor.expect("in");
  } else cursor.take("top of");
  return { position, zone: parseExpression(cursor) };
}

const change =
  (stage: Stage, word: string): Parser =>
  (cursor, at) => {
    const names = parseNames(cursor, "a stat or a variable", "and");
    const of = cursor.take("of") ? parseSelector(cursor) : undefined;
    return { is: "change", at, stage, names, of, amount: after(cursor, word) };
  };

const toggle =
  (word: string, value: number): Parser =>
  (cursor, at) => {
    const names = parseNames(cursor, "a keyword", "and");
    return { is: "change", at, stage: "set", names, of: after(cursor, word), amount: literal(value, at) };
  };

const bare =
  (is: "stop" | "break" | "settle" | "nothing" | "win" | "lose" | "tie"): Parser =>
  (_, at) => ({ is, at });

const unary =
  (
    is: StatementOf<"remove" | "silence" | "shuffle" | "resolve" | "declare" | "pay" | "needs" | "copyAbilities">["is"],
  ): Parser =>
  (cursor, at) => ({ is, at, operand: parseExpression(cursor) });

const create: Parser = (cursor, at) => {
  const count = cursor.peek().type === "number" ? literal(Number(cursor.next().text), at) : undefined;
  const subjects = parseExpression(cursor, ["in"]);
  const to = parseDestination(cursor, "in");
  if (!count) return { is: "create", at, subjects, to, name: parseBinding(cursor) };
  return { is: "repeat", at, operand: count, body: [{ is: "create", at: subjects.at, subjects, to, name: undefined }] };
};

function parseChoose(cursor: Cursor, at: Place, chooser: Node | undefined, spells: boolean = false): Statement {
  let min = literal(0, at);
  let max: Node | "all" = "all";
  if (cursor.take("up to")) max = parseCount(cursor);
  else if (!cursor.take("any number of")) {
    min = parseSum(cursor, ["of"]);
    max = cursor.take("to") ? parseSum(cursor, ["of"]) : min;
    cursor.expect("of");
  }
  const options = parseExpression(cursor);
  if (!cursor.take("as")) throw cursor.unexpected('"as" and a name for what is chosen');
  const name = cursor.name("a name");
  const ordered = cursor.take("in order");
  const blind = cursor.take("without looking");
  return {
    is: "choose",
    at,
    chooser,
    min,
    max,
    options,
    name,
    ordered,
    spells,
    blind,
    evenIfForced: cursor.take("even if forced"),
  };
}

export const SIMPLE_STEPS: Readonly<Record<string, Parser>> = {
  let: (cursor, at) => ({ is: "let", at, name: cursor.name("a name"), value: after(cursor, "=") }),
  set: change("set", "to"),
  raise: change("raise", "by"),
  lower: change("lower", "by"),
  multiply: change("multiply", "by"),
  cap: change("cap", "at"),
  swap: (cursor, at) => {
    const first = cursor.name("a stat");
    cursor.expect("and");
    const names = [first, cursor.name("a stat")];
    return { is: "change", at, stage: "swap", names, of: after(cursor, "of"), amount: literal(0, at) };
  },
  give: toggle("to", 1),
  take: toggle("from", 0),
  "stop repeating": bare("break"),
  stop: bare("stop"),
  settle: bare("settle"),
  nothing: bare("nothing"),
  win: bare("win"),
  lose: bare("lose"),
  tie: bare("tie"),
  end: (cursor, at) => ({ is: "end", at, scope: cursor.name("a scope") }),
  move: (cursor, at) => ({ is: "move", at, subjects: parseExpression(cursor), to: parseDestination(cursor, "to") }),
  pull: (cursor, at) => ({
    is: "pull",
    at,
    from: after(cursor, "from"),
    to: after(cursor, "into"),
    name: parseBinding(cursor),
  }),
  create,
  "copy abilities of": unary("copyAbilities"),
  copy: (cursor, at) => {
    const subjects = parseExpression(cursor);
    return { is: "copy", at, subjects, to: parseDestination(cursor, "to"), name: parseBinding(cursor) };
  },
  remove: unary("remove"),
  silence: unary("silence"),
  shuffle: unary("shuffle"),
  resolve: unary("resolve"),
  declare: unary("declare"),
  pay: unary("pay"),
  transform: (cursor, at) => ({ is: "transform", at, subjects: parseExpression(cursor), into: after(cursor, "into") }),
  reveal: (cursor, at) => {
    const subjects = parseExpression(cursor);
    return { is: "reveal", at, subjects, to: cursor.take("to") ? parseExpression(cursor) : undefined };
  },
  choose: (cursor, at) => parseChoose(cursor, at, undefined),
  spell: (cursor, at) => parseChoose(cursor, at, undefined, true),
  ask: (cursor, at) => {
    const chooser = parseExpression(cursor);
    cursor.expect("to choose");
    return parseChoose(cursor, at, chooser);
  },
  offer: (cursor, at) => ({
    is: "offer",
    at,
    actions: parseNames(cursor, "an action", "or"),
    unlessForced: cursor.take("unless forced"),
  }),
  forbid: (cursor, at) => {
    const action = cursor.name("an action");
    return { is: "forbid", at, action, where: cursor.take("where") ? parseExpression(cursor) : undefined };
  },
  needs: unary("needs"),
  costs: (cursor, at) => ({ is: "costs", at, call: parseCall(cursor) }),
  target: (cursor, at) => {
    const optional = cursor.take("up to 1 of");
    const options = parseExpression(cursor);
    return { is: "pick", at, options, optional, target: true, name: parseBinding(cursor) ?? { text: "target", at } };
  },
  announce: parsePick,
};

/** `NAME in OPTIONS`, or `NAME = VALUE`. */
export function parsePick(cursor: Cursor, at: Place): StatementOf<"pick"> {
  const name = cursor.name("a name");
  const options = after(cursor, cursor.sees("=") ? "=" : "in");
  return { is: "pick", at, name, options, optional: false, target: false };
}
