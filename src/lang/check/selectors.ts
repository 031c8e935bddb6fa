// Expressions that pick from a list, order it, or add it up.
import { type Place, unknownName } from "../problems.ts";
import type { Category, Expression } from "../rules/expressions.ts";
import { BOOLEAN, type ItemType, kindsOf, type Local, listOf, NUMBER } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Node, NodeOf } from "../syntax/tree.ts";
import { type Context, read } from "./context.ts";
import { DEFAULT_STREAM } from "./declare.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import {
  asList,
  definitionOf,
  describeKinds,
  describeType,
  itemOf,
  literal,
  negate,
  opened,
  overlap,
  widen,
  widenItem,
} from "./fit.ts";
import { findCategory, kindsIn, type Want } from "./names.ts";

export function checkList(context: Context, node: Node, want: Want = "list"): Expression {
  return asList(context.glossary, checkExpression(context, node, want === "definition" ? want : "list"));
}

/** Checks an expression that is worked out for each item of a list, which it knows as `it`. */
export function perItem(
  context: Context,
  list: Expression,
  check: (inner: Context, item: Local) => Expression,
): [Local, Expression] {
  const inner = context.inner();
  const item = inner.bind("it", itemOf(list), list.at);
  return [item, check(inner, item)];
}

export function matches(context: Context, subject: Expression, category: Category, at: Place): Expression {
  const [kinds, wanted] = [kindsOf(subject.type), kindsIn(context.glossary, category, at)];
  const never = category.by === "kind" && kinds.length > 0 && overlap(kinds, wanted).length === 0;
  if (never || (subject.type.is !== "entity" && subject.type.is !== "definition")) {
    throw mistake(at, `${describeType(subject.type)} is never ${describeKinds([category.id])}`);
  }
  return { op: "matches", subject, category, type: BOOLEAN, at };
}

/** Whether `subject` is, or is among, the other. An entity and a definition are compared by definition. */
export function among(context: Context, subject: Expression, found: Expression): Expression {
  const other = subject.type.is === "zone" ? found : opened(context.glossary, found);
  const { at } = subject;
  if (other.type.is === "list") {
    const item = other.type.of.is === "definition" ? definitionOf(subject) : subject;
    widen(item.type, other.type.of, other.at);
    return { op: "within", subject: item, list: other, type: BOOLEAN, at };
  }
  if (subject.op === "none" || other.op === "none") {
    return negate({
      op: "any",
      list: asList(context.glossary, other.op === "none" ? subject : other),
      type: BOOLEAN,
      at,
    });
  }
  const byDefinition = subject.type.is === "definition" || other.type.is === "definition";
  const [left, right] = byDefinition ? [definitionOf(subject), definitionOf(other)] : [subject, other];
  widen(left.type, right.type, other.at);
  return { op: "compare", operator: "=", left, right, type: BOOLEAN, at };
}

/** `subject is NODE`, where the node is a category, a thing or a list. */
export function checkIs(context: Context, subject: Expression, node: Node): Expression {
  const choices = subject.op === "param" ? context.glossary.params.find(subject.param)?.option?.choices : undefined;
  if (choices?.length && node.is === "name") {
    const ids = choices.map(({ id }) => id.toLowerCase());
    if (!ids.includes(node.text.toLowerCase())) throw mistake(node.at, unknownName("choice", node.text, ids));
    return among(context, subject, literal(ids.indexOf(node.text.toLowerCase()), node.at));
  }
  const category = findCategory(context, node);
  if (category) return matches(context, subject, category, node.at);
  return among(context, subject, checkExpression(context, node, subject.type.is));
}

function checkCategoryIn(context: Context, { left, right, at }: NodeOf<"in">): Expression {
  const { glossary } = context;
  const list = checkList(context, right);
  const kind = left.is === "name" ? glossary.kinds.find(left.text) : undefined;
  const category: Category | undefined = kind ? { by: "kind", id: kind.id } : findCategory(context, left);
  if (!category && left.is === "name" && !context.find(left)) {
    const known = [
      ...glossary.kinds.ids,
      ...glossary.tags.ids,
      ...glossary.vocabulary.keywords,
      ...glossary.definitions.ids,
    ];
    throw mistake(at, unknownName("kind, tag, keyword or definition", left.text, known));
  }
  const wanted = category ? undefined : checkExpression(context, left, "definition");
  if (wanted && itemOf(wanted).is !== "definition") throw mistake(at, 'to test where something is, write "is in"');
  const [item, test] = perItem(context, list, (inner, it) => {
    const subject = read(it, at);
    return category ? matches(inner, subject, category, at) : among(inner, subject, wanted ?? subject);
  });
  const of = itemOf(list);
  const narrowed = category ? overlap(kindsOf(of), kindsIn(glossary, category, at)) : [];
  const type: ItemType = of.is === "number" || narrowed.length === 0 ? of : { is: of.is, kinds: narrowed };
  return { op: "filter", list, item, test, type: listOf(type), at };
}

export function checkFilter(context: Context, node: NodeOf<"in" | "where" | "except">, want: Want): Expression {
  if (node.is === "in") return checkCategoryIn(context, { ...node, is: "in" });
  const { left, right, at } = node;
  const list = checkList(context, left, want);
  const [item, test] = perItem(context, list, (inner, it) =>
    node.is === "where" ? checkAs(inner, right, BOOLEAN) : negate(checkIs(context, read(it, at), right)),
  );
  return { op: "filter", list, item, test, type: list.type, at };
}

export function checkItems(context: Context, { items: nodes, at }: NodeOf<"list">, want: Want): Expression {
  const items = nodes.map((node) =>
    opened(context.glossary, checkExpression(context, node, want === "list" ? undefined : want)),
  );
  return { op: "list", items, type: listOf(items.map(itemOf).reduce((a, b) => widenItem(a, b, at))), at };
}

function streamOf(context: Context, list: Expression): string {
  if (list.op === "filter" || list.op === "slice") return streamOf(context, list.list);
  const zone = list.op === "contents" && list.zone.op === "zone" ? list.zone.zone : undefined;
  return (zone && context.glossary.zones.find(zone)?.stream) || DEFAULT_STREAM;
}

export function checkRandom(context: Context, node: NodeOf<"random">, want: Want): Expression {
  const { glossary } = context;
  const { at, weight } = node;
  if (context.traits.pure)
    throw mistake(at, '"random" works only in a step, not in a value, a modifier or what decides if a play is legal');
  const list = checkList(context, node.list, want);
  const count = node.count ? checkAs(context, node.count, NUMBER) : literal(1, at);
  const stream = node.stream ? glossary.streams.get(node.stream).id : streamOf(context, list);
  const weights = list.op === "pool" && node.list.is === "name" ? glossary.weights.find(node.list.text) : undefined;
  let drawn: Expression = { op: "random", count, list, stream, type: list.type, at };
  if (weight || weights) {
    const [item, key] = perItem(context, list, (inner, it) =>
      weight
        ? checkAs(inner, weight, NUMBER)
        : { op: "weight", weights: weights?.id ?? "", of: read(it, at), type: NUMBER, at },
    );
    drawn = { op: "arrange", how: "weighted", list, item, key, count, stream, type: list.type, at };
  }
  return node.count ? drawn : { op: "item", index: "first", list: drawn, type: itemOf(list), at };
}

export function checkArrange(context: Context, node: NodeOf<"arrange">): Expression {
  const list = checkList(context, node.list);
  const [item, key] = perItem(context, list, (inner) => {
    const found = checkExpression(inner, node.key, "number");
    return found.type.is === "definition" && node.how !== "sorted" && node.how !== "longestRun"
      ? found
      : checkAs(inner, node.key, NUMBER);
  });
  const count = node.count && { count: checkAs(context, node.count, NUMBER) };
  return { op: "arrange", how: node.how, list, item, key, ...count, type: list.type, at: node.at };
}
