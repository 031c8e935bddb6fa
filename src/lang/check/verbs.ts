// The bodies of a game's verbs and actions.

import type { NeedDeclaration, Snippet } from "../declarations.ts";
import type { Place } from "../problems.ts";
import { errorAt } from "../problems.ts";
import type { Call, Expression } from "../rules/expressions.ts";
import type { ActionRule, Need, Verb } from "../rules/rules.ts";
import type { Step } from "../rules/steps.ts";
import { BOOLEAN, entityOf, kindsOf, type Local } from "../rules/types.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import { parseLoneCall, parsePicks } from "../syntax/parse.ts";
import { checkCall } from "./calls.ts";
import { Context, read } from "./context.ts";
import { checkPicks } from "./effects.ts";
import { type ActionEntry, type Glossary, nameIn, type VerbEntry } from "./glossary.ts";
import { checkAffected } from "./replacements.ts";
import { addRoutine } from "./steps.ts";
import { checkPure } from "./values.ts";

const noSteps = (at: Place): Snippet => ({ text: "", lines: [at] });

function checkNeeds(context: Context, needs: readonly NeedDeclaration[]): Need[] {
  return needs.flatMap(
    ({ that, reason }) =>
      attempt(context.glossary.problems, () => ({ that: checkPure(context, that, BOOLEAN), reason })) ?? [],
  );
}

export function checkVerb(glossary: Glossary, { id, slots: typed, declaration }: VerbEntry): Verb {
  const { at, look, triggers, whole } = declaration;
  const context = new Context(glossary);
  const inputs = context.begin("source", glossary.kinds.ids, at);
  const usual: Record<string, Expression> = {};
  for (const [name, snippet] of Object.entries(declaration.usual)) {
    attempt(glossary.problems, () => {
      const slot = typed.find((each) => each.name === name);
      if (!slot) throw mistake(snippet.lines[0], `"${id}" has no slot "${name}"`);
      // No verb has a target of its own, so here the word stands for that of whichever effect calls it.
      usual[name] =
        snippet.text.trim() === "target"
          ? read(context.unnamed("target", slot.type, at), at)
          : checkPure(context, snippet, slot.type);
    });
  }
  const slots = typed.map(({ name, type }) => context.bind(name, type, at));
  const needs = checkNeeds(context, declaration.needs);
  const routine = addRoutine(context, `verb ${id}`, [...inputs, ...slots], declaration.does ?? noSteps(at));
  const decimals = typed.filter(({ decimal }) => decimal).map(({ name }) => name);
  const snippet = declaration.affects;
  const affects =
    snippet && attempt(glossary.problems, () => checkAffected(glossary, id, [...inputs, ...slots], snippet));
  return { id, at, look, slots, decimals, usual, needs, routine, triggers, whole, ...(affects && { affects }) };
}

/** Reads an action's picks, which `forbid` needs, and returns what checks the rest. */
export function declareAction(glossary: Glossary, entry: ActionEntry): () => ActionRule {
  const { problems, vocabulary } = glossary;
  const { id, at, look, key, with: picking, uses, passes, cost: costing, needs, does } = entry.declaration;
  const playing = entry.declaration.plays ?? uses;
  if (uses && uses !== playing) problems.push(errorAt(uses.lines[0], 'an action has "plays" or "uses", not both'));
  const context = new Context(glossary);
  const you = context.bind("you", entityOf(["player"]), at);
  const picks = checkPicks(
    context,
    (picking && attempt(problems, () => parsePicks(picking, vocabulary, problems))) ?? [],
  );
  entry.picks = picks;
  const self = context.unnamed("this", entityOf(kindsOf(picks[0]?.local.type ?? entityOf([]))), at);
  context.traits = { ...context.traits, source: self };
  return () => {
    const played =
      playing &&
      attempt(problems, () => {
        const local = context.find(nameIn(playing));
        if (local?.type.is !== "entity" || local === you)
          throw mistake(playing.lines[0], `"${uses ? "uses" : "plays"}" names one of the entities picked in "with"`);
        return local;
      });
    const cost =
      costing && attempt(problems, () => checkCall(context.inner({ pure: true }), parseLoneCall(costing, vocabulary)));
    const paying = cost && costing ? pay(context, cost, played, costing.lines[0]) : [];
    const routine = addRoutine(
      context,
      `action ${id}`,
      [self, you, ...picks.map(({ local }) => local)],
      does ?? noSteps(at),
      paying,
    );
    const plays = played && { plays: picks.findIndex(({ local }) => local === played) };
    return {
      id,
      look,
      picks,
      needs: checkNeeds(context, needs),
      routine,
      uses: uses !== undefined,
      passes,
      ...plays,
      ...(cost && { cost }),
      ...(key && { key }),
    };
  };
}

/** A play records the first number of its cost as `paid`. */
function pay(context: Context, call: Call, played: Local | undefined, at: Place): Step[] {
  const amount = call.args.find(({ type }) => type.is === "number");
  if (!played || !amount) return [{ do: "call", call, at }];
  const subjects: Expression = { op: "link", link: "play", of: read(played, at), type: entityOf(["play"]), at };
  const item = context.unnamed("it", subjects.type, at);
  return [
    { do: "write", stat: "paid", subjects, item, stage: "set", amount, at },
    { do: "call", call, at },
  ];
}
