// `set`, `raise`, `lower`, `multiply` and `cap` as steps: on a variable, an event's slot, or a stat.
import type { Expression } from "../rules/expressions.ts";
import type { Stat } from "../rules/rules.ts";
import type { StepOf } from "../rules/steps.ts";
import { entityOf, type Local, NUMBER } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Name, StatementOf } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { CONTEXT_NAMES } from "./declare.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import { coerceEach, describeType, opened } from "./fit.ts";
import { table } from "./names.ts";
import { requireOwner } from "./properties.ts";

type Change = StatementOf<"change">;

export function checkBearers(context: Context, stat: Stat, name: Name, { of }: Change): Expression {
  if (!of && !stat.kinds.includes("table"))
    throw mistake(name.at, `say whose "${name.text}" this is, as in "${name.text} of you"`);
  const subjects = of ? opened(context.glossary, checkExpression(context, of, "entity")) : table(name.at);
  requireOwner(name, "stat", stat.kinds, subjects);
  return coerceEach(context.glossary, subjects, entityOf([]));
}

export function checkWrite(context: Context, name: Name, change: Change): StepOf<"write"> {
  const { glossary } = context;
  if (
    !change.of &&
    !glossary.stats.find(name.text) &&
    (glossary.params.find(name.text) || glossary.values.find(name.text))
  ) {
    throw mistake(name.at, `"${name.text}" cannot be changed outright; put "always," or a duration before this`);
  }
  const stat = glossary.stats.get(name);
  const subjects = checkBearers(context, stat, name, change);
  if (stat.holds && change.stage !== "set")
    throw mistake(change.at, `"${stat.id}" is not a number, so it can only be set`);
  const inner = context.inner();
  // `it` is each subject only where there are several, so that a bare name keeps its meaning otherwise.
  const item =
    subjects.type.is === "list"
      ? inner.bind("it", subjects.type.of, name.at)
      : inner.unnamed("it", subjects.type, name.at);
  const amount = checkAs(inner, change.amount, stat.holds ? entityOf(stat.holds) : NUMBER);
  return { do: "write", stat: stat.id, subjects, item, stage: change.stage, amount, at: name.at };
}

function checkAssign(
  context: Context,
  local: Local,
  name: Name,
  { stage, amount: node, at }: Change,
): StepOf<"assign" | "adjust"> {
  if (local.type.is === "list" || local.type.is === "zone" || CONTEXT_NAMES.includes(local.name)) {
    throw mistake(name.at, `"${local.name}" cannot be changed; give the new value a name with "let"`);
  }
  if (local.type.is !== "number" && stage !== "set")
    throw mistake(at, `"${local.name}" is ${describeType(local.type)}, so it can only be set`);
  const amount = checkAs(context, node, local.type);
  const slot = context.traits.eventSlots.indexOf(local);
  return slot < 0 ? { do: "assign", local, stage, amount, at } : { do: "adjust", local, slot, stage, amount, at };
}

export function checkChange(context: Context, change: Change): StepOf<"assign" | "adjust" | "write">[] {
  if (change.stage === "swap") throw mistake(change.at, 'a swap is a modifier; put "always," or a duration before it');
  return change.names.map((name) => {
    const local = change.of ? undefined : context.find(name);
    return local ? checkAssign(context, local, name, change) : checkWrite(context, name, change);
  });
}
