// Prices each card from its rules, at the rates that the game declares. No match is played.
import type { Budget, Rate } from "../../lang/balance/balance.types.ts";
import type { Call, Expression } from "../../lang/rules/expressions.ts";
import type { Definition, Rules } from "../../lang/rules/rules.ts";
import type { Step } from "../../lang/rules/steps.ts";
import { namesVerb } from "../../lang/rules/verb-names.ts";
import { formatNumber } from "../format.ts";
import type { Laboratory } from "./laboratory.ts";
import type { BudgetReport } from "./report.types.ts";

class Unpriced extends Error {}

function refuse(why: string): never {
  throw new Unpriced(why);
}

const rateFor = (rates: readonly Rate[], fits: (name: string) => boolean): number | undefined =>
  rates.filter(({ name }) => fits(name.text)).sort((a, b) => b.name.text.length - a.name.text.length)[0]?.amount;

class Pricer {
  private readonly rules: Rules;
  private readonly budget: Budget;

  constructor(rules: Rules, budget: Budget) {
    this.rules = rules;
    this.budget = budget;
  }

  private fixed(amount: Expression): number {
    if (amount.op === "param") return this.rules.params[amount.param] ?? 0;
    return amount.op === "number" ? amount.value : refuse("an amount depends on the match");
  }

  private call({ verb: id, args }: Call): number {
    const rate = rateFor(this.budget.verbs, (name) => namesVerb(name, id)) ?? refuse(`"${id}" has no rate`);
    const verb = this.rules.verbs.find((each) => each.id === id);
    if (args.some(({ type }) => type.is === "list")) refuse("it has any number of targets");
    const turned = verb?.slots.some(({ name }, slot) => {
      const [arg, usual] = [args[slot], verb.usual[name]];
      return arg?.op === "local" && arg.local.name === "you" && usual !== undefined && usual.op !== "local";
    });
    const amount = args.find(({ type }) => type.is === "number");
    // What is usually done to another is a drawback when it is done to you.
    return ((turned ? -1 : 1) * (amount ? this.fixed(amount) : 1)) / rate;
  }

  private stat(id: string, amount: number): number {
    return amount / (rateFor(this.budget.stats, (name) => name === id) ?? refuse(`"${id}" has no rate`));
  }

  private step(step: Step): number {
    if (step.do === "call") return this.call(step.call);
    if (step.do === "repeat") return this.fixed(step.count) * this.steps(step.body);
    if (step.do === "choose" || step.do === "let" || step.do === "settle") return 0;
    if (step.do === "either") return Math.max(...step.branches.map((branch) => this.steps(branch)));
    const lasts = step.do === "write" || (step.do === "bonus" && step.duration.scope === undefined);
    if (!lasts) return refuse(step.do === "if" ? "it has a condition" : "it has a step that is not a verb");
    const [stat, stage] =
      step.do === "write"
        ? [step.stat, step.stage]
        : [step.standing.target.on === "stat" ? step.standing.target.stat : "", step.standing.stage];
    if (step.subjects.type.is === "list") refuse("it has any number of targets");
    return stage === "raise" ? this.stat(stat, this.fixed(step.amount)) : refuse(`it does not just raise "${stat}"`);
  }

  private steps(steps: readonly Step[]): number {
    return steps.reduce((sum, step) => sum + this.step(step), 0);
  }

  printed({ stats }: Definition, id: string): number {
    const value = stats[id] ?? 0;
    return typeof value === "number" ? value : (this.rules.params[value.param] ?? 0);
  }

  worthOf(definition: Definition): number {
    const { effect, standings, abilities, keywords } = definition;
    if (standings.length > 0) refuse("it has a standing rule");
    if (abilities.length > 0) refuse("it has an ability");
    const stats = new Set([...keywords, ...this.budget.stats.map(({ name }) => name.text)]);
    const body = [...stats].reduce((sum, stat) => sum + this.stat(stat, this.printed(definition, stat)), 0);
    const costs = (effect?.costs ?? []).reduce((sum, call) => sum + Math.abs(this.call(call)), 0);
    const steps = this.steps(this.rules.routines.find(({ id }) => id === effect?.routine)?.body ?? []);
    return body + steps - costs - this.budget.base;
  }
}

export function reportBudget(lab: Laboratory): BudgetReport | undefined {
  const { rules } = lab;
  const { budget } = rules.balance;
  const paid = rules.stats.find(({ id }) => id.toLowerCase() === budget?.cost.text.toLowerCase());
  if (!budget || !paid) return undefined;
  const pricer = new Pricer(rules, budget);
  const priced: BudgetReport["priced"][number][] = [];
  const unpriced: BudgetReport["unpriced"][number][] = [];
  for (const definition of rules.definitions.filter(({ listed, kind }) => listed && paid.kinds.includes(kind))) {
    try {
      priced.push({
        ...lab.named(definition.id),
        cost: pricer.printed(definition, paid.id),
        worth: pricer.worthOf(definition),
      });
    } catch (error) {
      if (!(error instanceof Unpriced)) throw error;
      unpriced.push({ ...lab.named(definition.id), why: error.message });
    }
  }
  const rates = [...budget.verbs, ...budget.stats].map(({ name, amount }) => `${name.text} ${formatNumber(amount, 2)}`);
  const extra = budget.base === 0 ? "" : `. Every card gets ${formatNumber(budget.base, 2)} for nothing`;
  return {
    baseline: `1 ${lab.wording.name("stat", paid.id)} buys one of: ${rates.join(", ")}${extra}`,
    priced,
    unpriced,
  };
}
