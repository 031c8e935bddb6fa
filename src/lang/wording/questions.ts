// What a player is asked, and why something is refused.

import type { Reason } from "../events.types.ts";
import { formatPlace } from "../problems.ts";
import { effectAt } from "../rules/effects.ts";
import type { Need } from "../rules/rules.ts";
import type { Step } from "../rules/steps.ts";
import { wordSelection } from "./bindings.ts";
import { wordCondition } from "./conditions.ts";
import { byId, type Lexicon } from "./lexicon.ts";
import { capitalised, flag, withoutMarks } from "./phrase.ts";
import { Scene } from "./scene.ts";
import { wordBody } from "./steps.ts";
import type { Question } from "./wording.types.ts";

function blocksOf(step: Step): readonly (readonly Step[])[] {
  if ("branches" in step) return step.branches;
  if ("yes" in step) return [step.yes, step.no];
  return "body" in step ? [step.body] : [];
}

function findStep(steps: readonly Step[], site: string): Step | undefined {
  for (const step of steps) {
    const found = "chooser" in step && formatPlace(step.at) === site ? step : findStep(blocksOf(step).flat(), site);
    if (found) return found;
  }
  return undefined;
}

function stepAt({ rules }: Lexicon, site: string): Step | undefined {
  const steps = rules.routines.flatMap(({ body }) => body);
  return findStep(steps, site);
}

function label({ language }: Lexicon, text: string): string {
  return withoutMarks(capitalised(language.tidy(text)));
}

function ownPrompt({ language, rules: { about } }: Lexicon, key: string): string | undefined {
  return Object.hasOwn(about.prompts, key) ? language.pick(about.prompts[key] ?? {}) : undefined;
}

export function wordSkip(lexicon: Lexicon, site: string): string | undefined {
  const step = stepAt(lexicon, site);
  return step?.do === "choose" ? ownPrompt(lexicon, `no ${step.local.name}`) : undefined;
}

export function wordPrompt(
  lexicon: Lexicon,
  { type, site, min, max }: Question,
  stats: Readonly<Record<string, number>>,
): string {
  const { language } = lexicon;
  if (type === "offer") return language.say("prompt.offer");
  const step = stepAt(lexicon, site);
  if (step?.do === "may") return language.say("prompt.may");
  if (step?.do !== "choose") return language.say(type === "branch" ? "prompt.either" : "prompt.pick");
  const own = ownPrompt(lexicon, step.local.name);
  if (own !== undefined) {
    const template = language.template(own);
    const slots = [...template.slots].map((stat) => [stat, language.number(stats[stat] ?? 0)]);
    return withoutMarks(template.format(Object.fromEntries(slots)));
  }
  if (
    lexicon.rules.verbs.some(
      ({ affects }) => affects && formatPlace(lexicon.body(affects.routine)[0]?.at ?? step.at) === site,
    )
  )
    return language.say("prompt.replacement");
  const group = { noun: lexicon.typeNoun(step.options.type), limits: [] };
  const what = wordSelection(
    new Scene(lexicon),
    group,
    language.number(min),
    step.max === "all" ? "all" : language.number(max),
  );
  return label(
    lexicon,
    language.say(step.spells ? "step.spell" : "step.choose", { what, ordered: flag(step.ordered) }),
  );
}

export function wordBranch(lexicon: Lexicon, site: string, index: number): string {
  const step = stepAt(lexicon, site);
  const branch = step && blocksOf(step)[index];
  if (branch === undefined) return lexicon.language.say("prompt.option", { number: String(index + 1) });
  return label(lexicon, wordBody(new Scene(lexicon), branch).text);
}

export function wordReason(lexicon: Lexicon, reason: Reason): string {
  const { language, rules } = lexicon;
  if (reason.type !== "need") return language.say(`reason.${reason.type}`);
  const { of, id, index } = reason;
  const owner =
    of === "definition"
      ? effectAt(byId(rules.definitions, id), reason.ability)
      : byId<{ id: string; needs: readonly Need[] }>(of === "verb" ? rules.verbs : rules.actions, id);
  const need = owner?.needs[index];
  if (need === undefined) return language.say("reason.forbidden");
  return (
    language.pick(need.reason) ??
    label(lexicon, language.say("reason.need", { test: wordCondition(new Scene(lexicon), need.that) }))
  );
}
