// Bot against bot: how much the game rewards thought.
import { meanOf, plainEstimate, rateOf } from "../../studies/estimates.ts";
import { keyOf, sumOf } from "../../studies/ledger.ts";
import type { Results } from "../../studies/schedule.ts";
import type { Study } from "../../studies/study.types.ts";
import type { Laboratory } from "../laboratory.ts";
import type { BalanceReport } from "../report.types.ts";
import { record } from "./effects.ts";

const RIVAL = "greedy";
/** A match of this bot costs some hundreds of greedy ones, so it gets few. */
const SEARCH = "search:100";
const SEARCH_SHARE = 1 / 150;
const SKILLS = ["random", RIVAL, SEARCH];

export function skillStudies(lab: Laboratory, share: number): Study[] {
  const seats = Array.from({ length: lab.players }, (_, seat) => seat);
  return SKILLS.map((bot) => {
    const runners = seats.map((own) => lab.runnerWith({ bots: seats.map((seat) => (seat === own ? bot : RIVAL)) }));
    return {
      id: `skill ${bot}`,
      share: bot === SEARCH ? share * SEARCH_SHARE : share / 2,
      play(run, ledger) {
        const seat = lab.seatIn(run);
        const runner = runners[seat] ?? lab.runner;
        runner.begin(run);
        runner.finish();
        record(ledger, "skill", lab.resultOf(runner.simulation, seat, run, ledger));
      },
    };
  });
}

export function reportSkill(lab: Laboratory, results: Results): BalanceReport["skill"] {
  const bots = SKILLS.map((bot) => {
    const ledger = results.ledgerOf(`skill ${bot}`);
    const finer = lab.finer ? meanOf(ledger, keyOf("finer", "skill")) : undefined;
    return {
      bot,
      winRate: rateOf(sumOf(ledger, keyOf("sum", "won", "skill")), ledger.runs),
      finer: finer && plainEstimate(finer),
    };
  });
  return { against: lab.players > 1 ? RIVAL : undefined, bots: bots.filter(({ winRate }) => winRate.runs > 0) };
}
