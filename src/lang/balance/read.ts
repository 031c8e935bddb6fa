import { errorAt } from "../problems.ts";
import { Entry } from "../read/entry.ts";
import { readRange } from "../read/sections.ts";
import { Translations } from "../read/translations.ts";
import { isEmpty, numberOf, pairsOf } from "../read/tree.ts";
import {
  type Balance,
  type Budget,
  type Categories,
  type Experiment,
  LIMITED,
  type Limit,
  type Rate,
} from "./balance.types.ts";

const USUAL_BOT = "greedy";
const USUAL_RUNS = 200;

/** An entry that a later file has emptied is gone. */
function isGone({ layers }: Entry): boolean {
  const last = layers.at(-1);
  return last === undefined || isEmpty(last.tree);
}

const entriesIn = (section: Entry): Entry[] =>
  section
    .keys()
    .map((id) => section.inside(id))
    .filter((entry) => !isGone(entry));

function lacks(entry: Entry, what: string): [] {
  entry.context.problems.push(errorAt(entry.at, `"${entry.id}" needs ${what}`));
  return [];
}

function readExperiment(entry: Entry): Experiment<Categories>[] {
  const [each, does] = [entry.names("each"), entry.rule("does")];
  if (each.length === 0 || !does) return lacks(entry, '"each" and "does"');
  const subjects = { each, never: entry.names("never") };
  return [{ id: entry.id, name: entry.text("name"), subjects, needs: entry.rule("needs"), does }];
}

function readRates({ layers }: Entry): Rate[] {
  const pairs = new Map(layers.flatMap(({ tree }) => pairsOf(tree)).map((pair) => [pair.key.text, pair]));
  return [...pairs.values()].flatMap(({ key, value }) => {
    const amount = numberOf(value);
    return amount === undefined ? [] : [{ name: key, amount }];
  });
}

function readBudget(entry: Entry): Budget[] {
  const cost = entry.rule("cost");
  if (!cost) return lacks(entry, '"cost"');
  const [verbs, stats] = [readRates(entry.inside("verbs")), readRates(entry.inside("stats"))];
  return [{ cost, base: numberOf(entry.get("base")) ?? 0, verbs, stats }];
}

function readLimit(entry: Entry, usualBot: string): Limit[] {
  const [of, range] = [entry.oneOf("of", LIMITED), readRange(entry, "range")];
  if (!of || !range) return lacks(entry, '"of" and "range"');
  const runs = numberOf(entry.get("runs")) ?? USUAL_RUNS;
  return [{ id: entry.id, at: entry.at, of, bot: entry.string("bot") ?? usualBot, range, runs }];
}

export function readBalance(game: Entry): Balance<Categories> {
  const { id, at, layers, context } = game.inside("balance");
  // The report is in one language, so its names need no translation.
  const section = new Entry(id, at, layers, {
    ...context,
    translations: new Translations(context.translations.languages),
  });
  const [outcome, enemies, budget] = [section.inside("outcome"), section.inside("enemies"), section.inside("budget")];
  const plans = section.inside("plans");
  const bot = section.string("bot") ?? USUAL_BOT;
  const is = isGone(outcome) ? undefined : (outcome.rule("is") ?? lacks(outcome, '"is"').at(0));
  const [sizing] = isGone(enemies) ? [] : readExperiment(enemies);
  return {
    bot,
    outcome: is && { name: outcome.text("name"), is },
    experiments: entriesIn(section.inside("experiments")).flatMap(readExperiment),
    offers: section.names("offers"),
    enemies: sizing && { ...sizing, turns: readRange(enemies, "turns") },
    plans: plans.keys().flatMap((id) => {
      const number = plans.rule(id);
      return number ? [{ id, is: number }] : [];
    }),
    budget: isGone(budget) ? undefined : readBudget(budget)[0],
    endurance: section.rule("endurance"),
    limits: entriesIn(section.inside("limits")).flatMap((entry) => readLimit(entry, bot)),
  };
}
