// Which of a game's plans each match followed, and how often each plan wins.
import type { Simulation } from "../../../engine/api.types.ts";
import { rateOf } from "../../studies/estimates.ts";
import { add, keyOf, type Ledger, sumOf } from "../../studies/ledger.ts";
import type { Laboratory } from "../laboratory.ts";
import type { PlanReport } from "../report.types.ts";

/** A seat followed the plan whose number is highest at the end. Where two are level, or none is above 0, it followed none. */
export function countPlans({ rules, players }: Laboratory, simulation: Simulation, ledger: Ledger): void {
  const { plans, outcome } = rules.balance;
  const first = rules.measures.length + (outcome ? 1 : 0);
  for (let seat = 0; seat < players; seat++) {
    const numbers = plans.map((_, index) => simulation.measure(first + index, seat));
    const most = Math.max(0, ...numbers);
    const [plan, rival] = plans.filter((_, index) => most > 0 && numbers[index] === most);
    if (!plan || rival) continue;
    add(ledger, keyOf("followed", plan.id));
    if (simulation.outcome?.winners.includes(seat)) add(ledger, keyOf("plan won", plan.id));
  }
}

export function reportPlans({ rules, players }: Laboratory, ledger: Ledger): PlanReport[] {
  return (ledger.runs > 0 ? rules.balance.plans : []).map(({ id }) => {
    const [followed, wins] = [sumOf(ledger, keyOf("followed", id)), sumOf(ledger, keyOf("plan won", id))];
    return { id, name: id, wins, share: rateOf(followed, ledger.runs * players), winRate: rateOf(wins, followed) };
  });
}
