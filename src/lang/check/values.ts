// Named values, and the other expressions that a game declares outside any step.
import type { Snippet } from "../declarations.ts";
import type { Place } from "../problems.ts";
import type { Expression } from "../rules/expressions.ts";
import type { Formula, Value } from "../rules/rules.ts";
import { entityOf, type Type } from "../rules/types.ts";
import { attempt, Mistake, mistake } from "../syntax/cursor.ts";
import { parseFormula } from "../syntax/parse.ts";
import type { Node } from "../syntax/tree.ts";
import { Context } from "./context.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import type { Glossary, ValueEntry } from "./glossary.ts";

export function checkPure(context: Context, snippet: Snippet, type?: Type): Expression {
  const node = parseFormula(snippet, context.glossary.vocabulary);
  const pure = context.inner({ pure: true });
  return type ? checkAs(pure, node, type) : checkExpression(pure, node);
}

/** An expression that is given only `you`. */
export function checkFormula(glossary: Glossary, snippet: Snippet, type: Type): Formula | undefined {
  const context = new Context(glossary);
  const you = context.bind("you", entityOf(["player"]), snippet.lines[0]);
  return attempt(glossary.problems, () => ({ inputs: [you], body: checkPure(context, snippet, type) }));
}

export function checkValue(glossary: Glossary, entry: ValueEntry): Value | undefined {
  if (entry.state === "unchecked") {
    entry.state = "checking";
    const { at, is, text, name } = entry.declaration;
    const context = new Context(glossary);
    const you = context.bind("you", entityOf(glossary.actors), at);
    const inputs = [you, ...entry.slots.map(({ name, type }) => context.bind(name, type, at))];
    entry.state =
      attempt(glossary.problems, () => ({ id: entry.id, text, name, inputs, body: checkPure(context, is) })) ??
      "broken";
  }
  return typeof entry.state === "string" ? undefined : entry.state;
}

export function callValue(context: Context, entry: ValueEntry, given: readonly Node[], at: Place): Expression {
  if (entry.state === "checking") throw mistake(at, `the value "${entry.id}" depends on itself`);
  const value = checkValue(context.glossary, entry);
  if (!value) throw new Mistake();
  const args = entry.slots.flatMap(({ type }, index) => (given[index] ? [checkAs(context, given[index], type)] : []));
  if (given.length !== entry.slots.length) throw mistake(at, `write this value as "${entry.declaration.id}"`);
  return { op: "value", value: entry.id, args, you: context.you(at), type: value.body.type, at };
}
