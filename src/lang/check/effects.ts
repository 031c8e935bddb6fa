// A definition's effect cell: its keywords, its standing rules, what it settles before it is played, and its steps.

import type { Snippet } from "../declarations.ts";
import type { Place } from "../problems.ts";
import { warningAt } from "../problems.ts";
import type { Call } from "../rules/expressions.ts";
import type { Effect, Need, Pick } from "../rules/rules.ts";
import type { Standing, Step } from "../rules/steps.ts";
import { BOOLEAN, listOf } from "../rules/types.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import { parseSteps } from "../syntax/parse.ts";
import type { Block, Statement, StatementOf } from "../syntax/tree.ts";
import { checkCall } from "./calls.ts";
import { Context } from "./context.ts";
import { checkAs, checkExpression } from "./expressions.ts";
import { asList, describeKinds, itemOf } from "./fit.ts";
import type { Glossary } from "./glossary.ts";
import { checkStandings, isStanding } from "./standings.ts";
import { checkBlock } from "./steps.ts";

export interface EffectCell {
  readonly abilities: readonly Effect[];
  readonly keywords: ReadonlyMap<string, number>;
  /** The keywords that are written after a step. */
  readonly closing: readonly string[];
  readonly standings: readonly Standing[];
  readonly effect?: Effect;
}

const MAX_PICKS = 6;

export function checkPicks(context: Context, statements: readonly StatementOf<"pick">[]): Pick[] {
  const { glossary } = context;
  return statements.flatMap(({ name, options: node, optional, target, at }, index) => {
    const pick = attempt(glossary.problems, () => {
      if (index >= MAX_PICKS) throw mistake(at, `a play has at most ${MAX_PICKS} picks`);
      const found = checkExpression(context.inner({ pure: true }), node, "list");
      const lone = found.type.is === "number" && !target;
      const options = lone
        ? ({ op: "list", items: [found], type: listOf(itemOf(found)), at } as const)
        : asList(glossary, found);
      return {
        local: context.declare(name, itemOf(options)),
        options,
        optional,
        target: target && itemOf(options).is === "entity",
      };
    });
    if (!pick) context.spoil(name.text);
    return pick ?? [];
  });
}

function warnIfNeverActive(glossary: Glossary, kind: string, standings: readonly Standing[]): void {
  const idle = standings.find(({ anywhere, zone }) => !anywhere && !zone);
  if (!idle || glossary.zones.all.some(({ active, holds }) => active && holds.includes(kind))) return;
  const advice = 'to start it when the card is played, put "until end of ...," before it';
  glossary.problems.push(
    warningAt(idle.at, `this rule works only in an active zone, and none holds ${describeKinds([kind])}; ${advice}`),
  );
}

/** What is settled before a play, and its steps. Its routines are named for `name`. */
function checkEffect(glossary: Glossary, name: string, kind: string, block: Block, at: Place): Effect | undefined {
  const context = new Context(glossary);
  const inputs = context.begin("this", [kind], at);
  for (const statement of block) if (statement.is === "broken") for (const name of statement.names) context.spoil(name);
  const picks = checkPicks(
    context,
    block.flatMap((statement) => (statement.is === "pick" ? [statement] : [])),
  );
  for (const { local } of picks) glossary.noteChoice(local.name, local.type);
  const pure = context.inner({ pure: true });
  const needs: Need[] = [];
  const payment: (Step & { call: Call })[] = [];
  const steps: Statement[] = [];
  const sort = (statement: Statement): void => {
    if (statement.is === "needs") needs.push({ that: checkAs(pure, statement.operand, BOOLEAN), reason: {} });
    else if (statement.is === "costs")
      payment.push({ do: "call", call: checkCall(pure, statement.call), at: statement.at });
    else if (statement.is !== "pick") steps.push(statement);
  };
  for (const statement of block) attempt(glossary.problems, () => sort(statement));
  if (steps.length + picks.length + needs.length + payment.length === 0) return undefined;
  const add = (part: string, body: readonly Step[]): string => {
    const id = `${part} of ${name}`;
    glossary.routines.push({ id, at, inputs: [...inputs, ...picks.map(({ local }) => local)], body });
    return id;
  };
  const routine = add("effect", checkBlock(context.inner(), steps));
  const paid = payment.length > 0 && { payment: add("payment", payment) };
  return { picks, needs, costs: payment.map(({ call }) => call), routine, ...paid };
}

function checkKeyword(
  glossary: Glossary,
  kind: string,
  { name, amount, at }: StatementOf<"keyword">,
): [string, number] {
  const keyword = glossary.stats.get(name);
  if (!keyword.kinds.includes(kind))
    throw mistake(at, `${describeKinds([kind])} cannot have the keyword "${keyword.id}"`);
  return [keyword.id, amount];
}

export function checkEffectCell(glossary: Glossary, id: string, kind: string, snippet: Snippet): EffectCell {
  const { problems } = glossary;
  const block = parseSteps(snippet, glossary.vocabulary, problems);
  const keywords = new Map<string, number>();
  const closing: string[] = [];
  const abilities: Effect[] = [];
  const own: Statement[] = [];
  for (const statement of block) {
    if (statement.is === "keyword") {
      const keyword = attempt(problems, () => checkKeyword(glossary, kind, statement));
      if (keyword) keywords.set(...keyword);
      if (keyword && own.length > 0) closing.push(keyword[0]);
    } else if (statement.is === "ability") {
      const ability = checkEffect(
        glossary,
        `ability ${abilities.length + 1} of ${id}`,
        kind,
        statement.body,
        statement.at,
      );
      if (ability) abilities.push(ability);
      if (!glossary.actions.all.some(({ declaration }) => declaration.uses))
        problems.push(warningAt(statement.at, 'nobody can use this ability; declare an action that has "uses"'));
    } else if (!isStanding(statement)) own.push(statement);
  }
  const standings = checkStandings(new Context(glossary), { kinds: [kind] }, block.filter(isStanding));
  warnIfNeverActive(glossary, kind, standings);
  const effect = checkEffect(glossary, id, kind, own, snippet.lines[0]);
  return { keywords, closing, standings, abilities, ...(effect && { effect }) };
}
