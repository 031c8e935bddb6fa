// Steps that put entities somewhere.
import type { Expression } from "../rules/expressions.ts";
import type { Position, Step } from "../rules/steps.ts";
import { entityOf, kindsOf, NUMBER } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Destination, Node, StatementOf } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import { coerceEach, describeKinds, holdsOf, opened, overlap } from "./fit.ts";

export const ANY_ZONE = { is: "zone", zones: [] } as const;
export function checkEntities(context: Context, node: Node, kinds: readonly string[] = []): Expression {
  return coerceEach(context.glossary, checkExpression(context, node, "entity"), entityOf(kinds));
}

export function heldBy(context: Context, { type }: Expression): string[] {
  return holdsOf(context.glossary, type.is === "zone" ? type.zones : []);
}

export function checkDestination(
  context: Context,
  { zone, position }: Destination,
  kinds: readonly string[],
): { to: Expression; position: Position } {
  const to = checkAs(context, zone, ANY_ZONE);
  const holds = heldBy(context, to);
  if (kinds.length > 0 && overlap(holds, kinds).length === 0) {
    throw mistake(to.at, `this zone holds ${describeKinds(holds)}, never ${describeKinds(kinds)}`);
  }
  return { to, position: typeof position === "string" ? position : checkAs(context, position, NUMBER) };
}

export function checkCreate(
  context: Context,
  { is, subjects: node, to, name, at }: StatementOf<"create" | "copy">,
): Step {
  const found = is === "copy" ? checkEntities(context, node) : checkExpression(context, node, "definition");
  const subjects =
    is === "copy"
      ? found
      : coerceEach(context.glossary, opened(context.glossary, found), { is: "definition", kinds: [] });
  const kinds = kindsOf(subjects.type);
  const destination = checkDestination(context, to, kinds);
  if (name && subjects.type.is === "list") throw mistake(name.at, "this makes several, so they cannot share one name");
  const local = name && { local: context.declare(name, entityOf(kinds)) };
  return { do: "create", subjects, ...destination, source: context.source(at), ...local, at };
}
