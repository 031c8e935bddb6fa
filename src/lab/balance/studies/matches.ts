// Plain matches: who wins them, how long they last, and where they end.

import { type Estimate, meanOf, observe, plainEstimate, rateOf, winDifferenceOf } from "../../studies/estimates.ts";
import { add, keyOf, type Ledger, mark, sumOf, sumsIn } from "../../studies/ledger.ts";
import type { Study } from "../../studies/study.types.ts";
import { isDraw } from "../../tally.ts";
import type { Laboratory } from "../laboratory.ts";
import type { BalanceReport, Share } from "../report.types.ts";
import { countPlans, reportPlans } from "./plans.ts";
import { finishWatching } from "./usage.ts";

const MOST_BARS = 16;

const hasTurns = ({ rules }: Laboratory): boolean => rules.scopes.some(({ id }) => id === "turn");

export function matchStudy(lab: Laboratory, share: number): Study {
  const { runner, players } = lab;
  const { simulation } = runner;
  return {
    id: "matches",
    share,
    play(run, ledger) {
      runner.begin(run);
      finishWatching(lab, runner, ledger);
      const { won } = lab.resultOf(simulation, 0, run, ledger);
      const { winners = [], losers = [] } = simulation.outcome ?? {};
      const length = hasTurns(lab) ? simulation.turns : simulation.decisions;
      for (const seat of winners) add(ledger, keyOf("wins", seat));
      if (isDraw(simulation)) add(ledger, keyOf("draws", "all"));
      if (players > 1) observe(ledger, "first seat", won - (winners.length - won) / (players - 1));
      else if (losers.length > 0) add(ledger, keyOf("lost", lab.rules.horizon ? simulation.horizons : length));
      countPlans(lab, simulation, ledger);
      observe(ledger, "match length", length);
      add(ledger, keyOf("length", length));
      mark(ledger, "the longest", { value: length, run });
      mark(ledger, "the shortest", { value: -length, run });
    },
  };
}

/** Counts by a whole number, in a few bars of equal width. */
function barsOf(ledger: Ledger, group: string, label: (span: string) => string): Share[] {
  const counts = [...sumsIn(ledger, group)]
    .map(([key, count]) => [Number(key), count] as const)
    .sort(([a], [b]) => a - b);
  const [[least] = [0], [most] = [-1]] = [counts[0], counts.at(-1)];
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const bars: Share[] = [];
  for (let from = least; from <= most; from += width) {
    const count = counts.reduce((sum, [value, each]) => sum + (value >= from && value < from + width ? each : 0), 0);
    bars.push({
      label: label(width === 1 ? `${from}` : `${from}–${from + width - 1}`),
      share: rateOf(count, ledger.runs),
    });
  }
  return bars;
}

export function reportMatches(
  lab: Laboratory,
  ledger: Ledger,
): Pick<BalanceReport, "seats" | "draws" | "firstSeatEdge" | "length" | "endings" | "plans"> {
  const rate = (key: string): Estimate => rateOf(sumOf(ledger, key), ledger.runs);
  const seats = Array.from({ length: lab.players }, (_, seat) => rate(keyOf("wins", seat)));
  const unit = hasTurns(lab) ? "turns" : "decisions";
  const stage = lab.rules.horizon ? lab.wording.name("scope", lab.rules.horizon) : unit.slice(0, -1);
  const edge = lab.players > 1 && ledger.runs > 0 ? winDifferenceOf(ledger, "first seat") : undefined;
  return {
    seats,
    draws: rate(keyOf("draws", "all")),
    firstSeatEdge: edge && plainEstimate(edge),
    length: {
      unit,
      mean: plainEstimate(meanOf(ledger, "match length")),
      histogram: barsOf(ledger, "length", (span) => span),
    },
    plans: reportPlans(lab, ledger),
    endings:
      lab.players > 1
        ? []
        : [
            ...barsOf(ledger, "lost", (span) => `Lost in ${stage} ${span}`),
            { label: "Won", share: rate(keyOf("wins", 0)) },
          ],
  };
}
