import { checkProbe, checkScriptSteps } from "../check/extras.ts";
import { type Glossary, nameIn } from "../check/glossary.ts";
import { checkFormula } from "../check/values.ts";
import type { Snippet } from "../declarations.ts";
import { unknownName } from "../problems.ts";
import { NUMBER } from "../rules/types.ts";
import { namesVerb } from "../rules/verb-names.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import type { Balance, Categories, Experiment } from "./balance.types.ts";

function membersOf(glossary: Glossary, snippet: Snippet): string[] {
  const { text, at } = nameIn(snippet);
  const [kinds, tag] = [glossary.kinds.find(text) ? glossary.family({ text, at }) : [], glossary.tags.find(text)?.id];
  if (kinds.length === 0 && !tag)
    throw mistake(at, unknownName("kind or tag", text, [...glossary.kinds.ids, ...glossary.tags.ids]));
  if (tag) glossary.tagsRead.add(tag);
  const fitting = glossary.definitions.all.filter(({ kind, tags }) => kinds.includes(kind) || tags.includes(tag ?? ""));
  return fitting.filter(({ listed }) => listed).map(({ id }) => id);
}

function checkExperiment(glossary: Glossary, experiment: Experiment<Categories>): Experiment<string[]> {
  const members = (names: readonly Snippet[]): Set<string> =>
    new Set(names.flatMap((name) => attempt(glossary.problems, () => membersOf(glossary, name)) ?? []));
  const [wanted, unwanted] = [members(experiment.subjects.each), members(experiment.subjects.never)];
  checkScriptSteps(glossary, experiment.id, experiment.does);
  if (experiment.needs) checkProbe(glossary, experiment.needs);
  return { ...experiment, subjects: glossary.definitions.ids.filter((id) => wanted.has(id) && !unwanted.has(id)) };
}

function checkNames(glossary: Glossary, { offers, budget }: Balance<Categories>): void {
  const check = (snippet: Snippet, what: string, known: readonly string[], fits: (name: string) => unknown): void => {
    const { text, at } = nameIn(snippet);
    attempt(glossary.problems, () => {
      if (!fits(text)) throw mistake(at, unknownName(what, text, known));
    });
  };
  const { actions, choices, stats, verbs } = glossary;
  for (const offer of offers)
    check(
      offer,
      "choice or action",
      [...choices.ids, ...actions.ids],
      (name) => choices.find(name) ?? actions.find(name),
    );
  for (const stat of budget ? [budget.cost, ...budget.stats.map(({ name }) => name)] : [])
    check(stat, "stat", stats.ids, (name) => stats.find(name));
  for (const { name } of budget?.verbs ?? [])
    check(name, "verb", [...glossary.patterns.keys()], (words) => verbs.ids.some((id) => namesVerb(words, id)));
}

/** Call it once the game's own routines and tallies have been taken: those that it adds are not the game's. */
export function checkBalance(glossary: Glossary, balance: Balance<Categories>): Balance {
  const { outcome, enemies, endurance } = balance;
  if (outcome) checkFormula(glossary, outcome.is, NUMBER);
  for (const { is } of balance.plans) checkFormula(glossary, is, NUMBER);
  if (endurance) checkScriptSteps(glossary, "endurance", endurance);
  checkNames(glossary, balance);
  return {
    ...balance,
    experiments: balance.experiments.map((experiment) => checkExperiment(glossary, experiment)),
    enemies: enemies && { ...enemies, ...checkExperiment(glossary, enemies) },
  };
}
