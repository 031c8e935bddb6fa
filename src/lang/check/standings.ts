// Triggers and modifiers: printed on a definition, part of a keyword or of the game, or started by a step.
import { formatPlace, type Place } from "../problems.ts";
import type { Expression } from "../rules/expressions.ts";
import type { Duration, ModifierTarget, Standing, StandingOf, Step } from "../rules/steps.ts";
import { BOOLEAN, entityOf, kindsOf, type Local, NUMBER } from "../rules/types.ts";
import { attempt, Mistake, mistake } from "../syntax/cursor.ts";
import type { Block, Name, Node, Statement, StatementOf } from "../syntax/tree.ts";
import { checkBearers, checkWrite } from "./changes.ts";
import { type Context, read } from "./context.ts";
import { checkEventPattern } from "./event-patterns.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import { coerceEach, itemOf, join, negate } from "./fit.ts";
import { checkBlock } from "./steps.ts";
import { checkValue } from "./values.ts";

/** Whose rules these are. */
export interface Bearer {
  readonly kinds: readonly string[];
  readonly keyword?: string;
  readonly zone?: string;
}

interface Condition {
  readonly node: Node;
  readonly holds: boolean;
}

type Common = Pick<Standing, "id" | "at" | "self" | "you" | "host" | "captures" | "zone" | "keyword">;

function open(outer: Context, { kinds, ...limits }: Bearer, at: Place): [Context, Common] {
  const captures: Local[] = [];
  const context = outer.capturing(captures);
  const [self, you] = context.begin("this", kinds, at);
  const host = context.unnamed("host", self.type, at);
  context.traits = { ...context.traits, source: host };
  return [context, { id: formatPlace(at) + outer.glossary.variant, at, self, you, host, captures, ...limits }];
}

function isSelf(expression: Expression | undefined, self: Local): boolean {
  return expression?.op === "local" && expression.local === self;
}

function checkTrigger(outer: Context, bearer: Bearer, statement: StatementOf<"trigger">): Standing {
  const { glossary } = outer;
  const { phase, at } = statement;
  const [context, common] = open(outer, bearer, at);
  const pattern = checkEventPattern(context, statement.pattern, at);
  const inner = context.inner({ eventSlots: phase === "before" ? pattern.slots : [] });
  const carried = pattern.slots.filter(({ type }) => phase !== "after" || type.is !== "list");
  for (const slot of pattern.slots) if (!carried.includes(slot)) inner.hide(slot.name);
  const body = checkBlock(inner, statement.body);
  const { self, you, host, captures, id } = common;
  glossary.routines.push({
    id,
    at,
    inputs: [self, you, host, pattern.source, pattern.actor, ...carried, ...captures],
    body,
  });
  const anywhere = Object.values(pattern.filters).some((test) => test.op === "compare" && isSelf(test.right, self));
  const scope = statement.once?.scope;
  const once = statement.once && { once: scope ? { scope: glossary.scopes.get(scope).id } : {} };
  return { ...common, rule: "trigger", anywhere, phase, pattern, ...once, routine: id };
}

function checkTarget(context: Context, name: Name, change: StatementOf<"change">): ModifierTarget {
  const { glossary } = context;
  const [stat, value, param] = [
    glossary.stats.find(name.text),
    glossary.values.find(name.text),
    glossary.params.find(name.text),
  ];
  const subjectsOf = (kinds: readonly string[]): { subjects: Expression } | undefined =>
    change.of && { subjects: coerceEach(glossary, checkExpression(context, change.of, "entity"), entityOf(kinds)) };
  if (value && !(stat && change.of)) {
    const [slot, extra] = value.slots;
    const checked = checkValue(glossary, value);
    if (!checked) throw new Mistake();
    if (checked.body.type.is !== "number" || extra || (slot && slot.type.is !== "entity")) {
      throw mistake(name.at, "only a value that is a number, with no slot or with one entity, can be modified");
    }
    return { on: "value", value: value.id, ...subjectsOf(slot ? kindsOf(slot.type) : glossary.actors) };
  }
  if (param && !(stat && change.of)) return { on: "param", param: param.id, ...subjectsOf(glossary.actors) };
  const known = glossary.stats.get(name);
  if (known.holds) throw mistake(name.at, `"${known.id}" is not a number, so it cannot be modified`);
  return { on: "stat", stat: known.id, subjects: checkBearers(context, known, name, change) };
}

function checkConditions(context: Context, conditions: readonly Condition[]): Expression | undefined {
  return conditions.reduce((all: Expression | undefined, { node, holds }) => {
    const test = checkAs(context, node, BOOLEAN);
    return join("and", all, holds ? test : negate(test));
  }, undefined);
}

/** For a swap, the stat that `name` changes places with. */
function partnerOf({ glossary }: Context, name: Name, { stage, names }: StatementOf<"change">): { partner?: string } {
  if (stage !== "swap") return {};
  const [own, other] = [glossary.stats.get(name), glossary.stats.get(names.find((each) => each !== name) ?? name)];
  if (own === other || own.kinds.length !== other.kinds.length || own.kinds.some((kind) => !other.kinds.includes(kind)))
    throw mistake(name.at, "a swap takes two different stats of the same kinds");
  return { partner: other.id };
}

function checkModifier(
  outer: Context,
  bearer: Bearer,
  name: Name,
  change: StatementOf<"change">,
  conditions: readonly Condition[],
): Standing {
  const [context, common] = open(outer, bearer, name.at);
  const pure = context.inner({ pure: true });
  const target = checkTarget(pure, name, change);
  const when = checkConditions(pure, conditions);
  const type = target.subjects ? itemOf(target.subjects) : entityOf([]);
  const item = target.subjects?.type.is === "list" ? pure.bind("it", type, name.at) : pure.unnamed("it", type, name.at);
  const amount = checkAs(pure, change.amount, NUMBER);
  const anywhere = isSelf(target.subjects, common.self);
  return {
    ...common,
    rule: "modifier",
    anywhere,
    target,
    stage: change.stage,
    amount,
    item,
    ...(when && { when }),
    ...partnerOf(outer, name, change),
  };
}

function checkForbid(
  outer: Context,
  bearer: Bearer,
  { action, where, at }: StatementOf<"forbid">,
  conditions: readonly Condition[],
): Standing {
  const [context, common] = open(outer, bearer, at);
  const pure = context.inner({ pure: true });
  const { id, picks: declared } = outer.glossary.actions.get(action);
  const picks = declared.map(({ local }) => pure.bind(local.name, local.type, at));
  const actor = pure.bind("actor", entityOf(["player"]), at);
  const test = checkConditions(pure, where ? [...conditions, { node: where, holds: true }] : conditions);
  const aboutSelf = test?.op === "compare" && isSelf(test.right, common.self);
  return { ...common, rule: "forbid", anywhere: aboutSelf, action: id, picks, actor, ...(test && { where: test }) };
}

/** What may follow `always`. */
function checkConstant(
  outer: Context,
  bearer: Bearer,
  statement: Statement,
  conditions: readonly Condition[],
): Standing[] {
  const each = (block: Block, more: readonly Condition[]): Standing[] =>
    block.flatMap((inner) => checkConstant(outer, bearer, inner, [...conditions, ...more]));
  if (statement.is === "change")
    return statement.names.map((name) => checkModifier(outer, bearer, name, statement, conditions));
  if (statement.is === "forbid") return [checkForbid(outer, bearer, statement, conditions)];
  if (statement.is === "broken") return [];
  if (statement.is === "if") {
    const { test: node, body, otherwise = [] } = statement;
    return [...each(body, [{ node, holds: true }]), ...each(otherwise, [{ node, holds: false }])];
  }
  if (statement.is !== "copyAbilities" || conditions.length > 0) {
    throw mistake(
      statement.at,
      'here a rule can only change a number, give or take a keyword, "forbid" an action, or "copy abilities of" something',
    );
  }
  const [context, common] = open(outer, bearer, statement.at);
  const of = checkAs(context.inner({ pure: true }), statement.operand, entityOf([]));
  return [{ ...common, rule: "copy", anywhere: false, of }];
}

export function isStanding({ is }: Statement): boolean {
  return is === "trigger" || is === "always" || is === "whileIn";
}

export function checkStandings(outer: Context, bearer: Bearer, block: Block): Standing[] {
  const { glossary } = outer;
  const check = (statement: Statement): Standing[] => {
    if (statement.is === "trigger") return [checkTrigger(outer, bearer, statement)];
    if (statement.is === "always") return statement.body.flatMap((inner) => checkConstant(outer, bearer, inner, []));
    if (statement.is === "whileIn")
      return checkStandings(outer, { ...bearer, zone: glossary.zones.get(statement.zone).id }, statement.body);
    if (statement.is === "broken") return [];
    throw mistake(statement.at, 'a standing rule starts with "after", "before", "instead of" or "always"');
  };
  return block.flatMap((statement) => attempt(glossary.problems, () => check(statement)) ?? []);
}

function checkBonus(context: Context, name: Name, change: StatementOf<"change">, duration: Duration): Step {
  const { stat, subjects, item, amount, stage, at } = checkWrite(context, name, change);
  if (amount.type.is !== "number") throw mistake(at, `"${stat}" is not a number, so it cannot be modified`);
  const [inner, common] = open(context, { kinds: kindsOf(subjects.type) }, at);
  const fixed = inner.unnamed("amount", NUMBER, at);
  const standing: StandingOf<"modifier"> = {
    ...common,
    rule: "modifier",
    captures: [fixed],
    anywhere: true,
    target: { on: "stat", stat, subjects: read(common.self, at) },
    stage,
    amount: read(fixed, at),
    item: inner.unnamed("it", item.type, at),
    ...partnerOf(context, name, change),
  };
  return { do: "bonus", standing, duration, subjects, item, amount, at };
}

export function checkLasting(context: Context, { duration: node, body }: StatementOf<"lasting">): Step[] {
  const { glossary } = context;
  const duration: Duration = {
    next: node.next,
    ...(node.scope && { scope: glossary.scopes.get(node.scope).id }),
    ...(node.of && { of: checkAs(context, node.of, entityOf(glossary.actors)) }),
  };
  const bearer = { kinds: kindsOf(context.traits.source?.type ?? entityOf([])) };
  const start = (standing: Standing): Step => {
    const { at } = standing;
    if (standing.rule === "copy") throw mistake(at, '"copy abilities" can only be printed on a card');
    return { do: "lasting", standing, duration, self: context.source(at), you: context.you(at), at };
  };
  return body.flatMap((statement) => {
    if (isStanding(statement)) return checkStandings(context, bearer, [statement]).map(start);
    if (statement.is !== "change" || !statement.of) return checkConstant(context, bearer, statement, []).map(start);
    return statement.names.map((name) =>
      glossary.stats.find(name.text)
        ? checkBonus(context, name, statement, duration)
        : start(checkModifier(context, bearer, name, statement, [])),
    );
  });
}
