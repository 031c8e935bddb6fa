import type { Place } from "../problems.ts";
import type { Expression } from "../rules/expressions.ts";
import type { EventPattern } from "../rules/steps.ts";
import { BOOLEAN, entityOf, kindsOf, type Local } from "../rules/types.ts";
import type { Node, PatternNode } from "../syntax/tree.ts";
import { type Context, read } from "./context.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import { join, opened, overlap } from "./fit.ts";
import { findCategory, kindsIn } from "./names.ts";
import { checkIs } from "./selectors.ts";

/** `by` names whoever acted, or the entity whose rule it was. */
function checkBy(context: Context, node: Node, source: Local, actor: Local): Expression {
  const { glossary } = context;
  const category = findCategory(context, node);
  const kinds = category
    ? kindsIn(glossary, category, node.at)
    : kindsOf(opened(glossary, checkExpression(context, node, "entity")).type);
  const acting = overlap(kinds, glossary.actors).length;
  const byActor = acting > 0 ? checkIs(context, read(actor, node.at), node) : undefined;
  return byActor && acting === kinds.length
    ? byActor
    : join("or", byActor, checkIs(context, read(source, node.at), node));
}

/** Binds the event's slots, `source` and `actor` in `context`. Where no rule owns the pattern, `you` is the actor. */
export function checkEventPattern(
  context: Context,
  node: PatternNode,
  at: Place,
  you: "own" | "actor" = "own",
): EventPattern {
  const { glossary } = context;
  const pure = context.inner({ pure: true });
  const slots = glossary.verb(node.verb, at).slots.map(({ name, type }) => context.unnamed(name, type, at));
  const source = context.unnamed("source", entityOf(glossary.kinds.ids), at);
  const actor = context.unnamed("actor", entityOf(glossary.actors), at);
  if (you === "actor") context.alias("you", actor);
  const filters: Record<string, Expression> = {};
  for (const slot of slots) {
    const filter = node.filters.get(slot.name);
    if (filter) filters[slot.name] = checkIs(pure, read(slot, filter.at), filter);
  }
  const by = node.by && { by: checkBy(pure, node.by, source, actor) };
  for (const local of [...slots, source, actor]) context.alias(local.name, local);
  const where = node.where && { where: checkAs(pure, node.where, BOOLEAN) };
  return { verb: node.verb, slots, source, actor, filters, ...by, ...where };
}
