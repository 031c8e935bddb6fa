import { formatPlace } from "../problems.ts";
import type { Call, Expression } from "../rules/expressions.ts";
import type { Local } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { CallNode } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkExpression } from "./expressions.ts";
import { coerceEach } from "./fit.ts";

export function checkCall(context: Context, { verb, args: nodes, at }: CallNode): Call {
  const { glossary } = context;
  let lists = 0;
  const args = glossary.verb(verb, at).slots.flatMap(({ type }, index) => {
    const node = nodes[index];
    if (!node) return [];
    const arg = coerceEach(glossary, checkExpression(context, node, type.is), type);
    if (arg.type.is === "list" && type.is !== "list" && ++lists > 1) {
      throw mistake(arg.at, 'only one slot can be given several things at once; use "for each"');
    }
    return [arg];
  });
  return { verb, args, you: context.you(at), source: context.source(at) };
}

/** A verb given as a cost becomes a routine of its own, in which `you` is whoever pays. */
export function checkCost(context: Context, node: CallNode): Expression {
  const { glossary } = context;
  const { at } = node;
  if (context.traits.pure) throw mistake(at, "a cost can be handed to a verb only in a step");
  const captures: Local[] = [];
  const inner = context.capturing(captures);
  const inputs = inner.begin("this", glossary.kinds.ids, at);
  const call = checkCall(inner.inner({ pure: true }), node);
  const routine = `cost ${formatPlace(at)}`;
  glossary.routines.push({ id: routine, at, inputs: [...inputs, ...captures], body: [{ do: "call", call, at }] });
  return { op: "cost", call, routine, captures, source: context.source(at), type: { is: "cost" }, at };
}
