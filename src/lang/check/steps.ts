import type { Snippet } from "../declarations.ts";
import type { Expression } from "../rules/expressions.ts";
import type { Step } from "../rules/steps.ts";
import { BOOLEAN, entityOf, kindsOf, type Local, NUMBER } from "../rules/types.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import { parseSteps } from "../syntax/parse.ts";
import type { Block, Node, Statement, StatementOf } from "../syntax/tree.ts";
import { checkCall } from "./calls.ts";
import { checkChange } from "./changes.ts";
import { checkChoose, PLAYER } from "./choices.ts";
import type { Context } from "./context.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import { itemOf, truth } from "./fit.ts";
import { ANY_ZONE, checkCreate, checkDestination, checkEntities, heldBy } from "./moves.ts";
import { checkList } from "./selectors.ts";
import { checkLasting } from "./standings.ts";

function checkOptional(context: Context, { is, body, otherwise = [], at }: StatementOf<"may" | "try">): Step {
  const yes = checkBlock(context.inner(), body);
  const [first] = yes;
  let possible = truth(true, at);
  if (first?.do === "call") possible = { op: "can", call: first.call, type: BOOLEAN, at };
  else if (first?.do === "pay") possible = { op: "canPay", cost: first.cost, you: first.you, type: BOOLEAN, at };
  else if (first && is === "try") throw mistake(at, '"try" takes a verb that has needs, such as a cost');
  return { do: is, chooser: context.you(at), possible, yes, no: checkBlock(context.inner(), otherwise), at };
}

function checkEach(context: Context, statement: StatementOf<"each" | "as">): Step {
  const { glossary } = context;
  const { at } = statement;
  const inner = context.inner({ inLoop: statement.is === "each" || context.traits.inLoop });
  const list =
    statement.is === "each"
      ? checkList(context, statement.list)
      : checkEntities(context, statement.operand, glossary.actors);
  const item =
    statement.is === "each" ? inner.declare(statement.name, itemOf(list)) : inner.bind("you", itemOf(list), at);
  return { do: "each", item, list, body: checkBlock(inner, statement.body), at };
}

/** A mistake in a heading must not hide those in its body. */
function checkHeading(context: Context, node: Node, type: typeof NUMBER | typeof BOOLEAN): Expression {
  return attempt(context.glossary.problems, () => checkAs(context, node, type)) ?? truth(false, node.at);
}

function checkStatement(context: Context, statement: Statement): Step | Step[] {
  const { glossary } = context;
  const { at } = statement;
  const nested = (block: Block, inLoop: boolean = context.traits.inLoop): Step[] =>
    checkBlock(context.inner({ inLoop }), block);
  switch (statement.is) {
    case "call":
      return { do: "call", call: checkCall(context, statement.call), at };
    case "pay":
      return { do: "pay", cost: checkAs(context, statement.operand, { is: "cost" }), you: context.you(at), at };
    case "let": {
      const value = checkExpression(context, statement.value);
      const type = value.op === "none" ? entityOf(glossary.kinds.ids) : value.type;
      return { do: "let", value, local: context.declare(statement.name, type), at };
    }
    case "change":
      return checkChange(context, statement);
    case "if": {
      const test = checkHeading(context, statement.test, BOOLEAN);
      return { do: "if", test, yes: nested(statement.body), no: nested(statement.otherwise ?? []), at };
    }
    case "repeat":
      return {
        do: "repeat",
        count: checkHeading(context, statement.operand, NUMBER),
        body: nested(statement.body, true),
        at,
      };
    case "while":
      return {
        do: "while",
        test: checkHeading(context, statement.operand, BOOLEAN),
        body: nested(statement.body, true),
        at,
      };
    case "each":
    case "as":
      return checkEach(context, statement);
    case "during":
      return {
        do: "during",
        scope: glossary.scopes.get(statement.scope).id,
        you: context.you(at),
        body: nested(statement.body),
        at,
      };
    case "end":
      return { do: "end", scope: glossary.scopes.get(statement.scope).id, at };
    case "break":
      if (!context.traits.inLoop) throw mistake(at, '"stop repeating" belongs inside "repeat", "while" or "for each"');
      return { do: "break", at };
    case "stop":
    case "settle":
      return { do: statement.is, at };
    case "win":
    case "lose":
    case "tie":
      return { do: "finish", result: statement.is, you: context.you(at), at };
    case "move": {
      const subjects = checkEntities(context, statement.subjects);
      return { do: "move", subjects, ...checkDestination(context, statement.to, kindsOf(subjects.type)), at };
    }
    case "pull": {
      const from = checkAs(context, statement.from, ANY_ZONE);
      const { to } = checkDestination(context, { zone: statement.to, position: "top" }, heldBy(context, from));
      const local = statement.name && { local: context.declare(statement.name, entityOf(heldBy(context, from))) };
      return { do: "pull", from, to, ...local, at };
    }
    case "create":
    case "copy":
      return checkCreate(context, statement);
    case "remove":
    case "silence":
      return { do: statement.is, subjects: checkEntities(context, statement.operand), at };
    case "resolve":
    case "declare":
      return { do: statement.is, subjects: checkEntities(context, statement.operand), you: context.you(at), at };
    case "transform": {
      const subjects = checkEntities(context, statement.subjects);
      return {
        do: "transform",
        subjects,
        into: checkAs(context, statement.into, { is: "definition", kinds: kindsOf(subjects.type) }),
        at,
      };
    }
    case "shuffle":
      return { do: "shuffle", zone: checkAs(context, statement.operand, ANY_ZONE), at };
    case "reveal": {
      const to = statement.to && { to: checkAs(context, statement.to, PLAYER) };
      return { do: "reveal", subjects: checkEntities(context, statement.subjects), ...to, at };
    }
    case "choose":
      return checkChoose(context, statement);
    case "either":
      if (statement.branches.length < 2) throw mistake(at, '"either" needs an "or" after it');
      return {
        do: "either",
        chooser: context.you(at),
        branches: statement.branches.map((branch) => nested(branch)),
        at,
      };
    case "may":
    case "try":
      return checkOptional(context, statement);
    case "offer":
      return {
        do: "offer",
        actions: statement.actions.map((name) => glossary.actions.get(name).id),
        unlessForced: statement.unlessForced,
        you: context.you(at),
        at,
      };
    case "lasting":
      return checkLasting(context, statement);
    case "trigger":
    case "always":
    case "forbid":
    case "whileIn":
    case "copyAbilities":
      throw mistake(at, 'inside a step, a standing rule needs "until end of ..." or "from now on" before it');
    case "ability":
    case "pick":
    case "needs":
    case "costs":
    case "keyword":
      throw mistake(at, "this belongs at the start of a card's effect, outside any other step");
    case "nothing":
    case "broken":
      return [];
  }
}

function namesBoundBy(statement: Statement): readonly string[] {
  if (statement.is === "broken") return statement.names;
  return "name" in statement && statement.name && statement.is !== "each" ? [statement.name.text] : [];
}

export function checkBlock(context: Context, block: Block): Step[] {
  return block.flatMap((statement) => {
    const steps = attempt(context.glossary.problems, () => checkStatement(context, statement));
    if (!steps || statement.is === "broken") for (const name of namesBoundBy(statement)) context.spoil(name);
    return steps ?? [];
  });
}

/** Checks steps, and registers them as a routine that starts with `first`. */
export function addRoutine(
  context: Context,
  id: string,
  inputs: readonly Local[],
  snippet: Snippet,
  first: readonly Step[] = [],
): string {
  const { glossary } = context;
  const body = checkBlock(context.inner(), parseSteps(snippet, glossary.vocabulary, glossary.problems));
  glossary.routines.push({ id, at: snippet.lines[0], inputs, body: [...first, ...body] });
  return id;
}
