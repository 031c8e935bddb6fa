// The studies' ledgers, put together as one report.
import { unautomatedWarning } from "../../lang/rules/unautomated.ts";
import { humanised } from "../../lang/wording/phrase.ts";
import { seedOfRun } from "../runner.ts";
import { rateOf } from "../studies/estimates.ts";
import { emptyLedger, faultsIn, keyOf, type Ledger, mergeInto, sumOf } from "../studies/ledger.ts";
import type { Results } from "../studies/schedule.ts";
import type { Study } from "../studies/study.types.ts";
import { reportBudget } from "./budget.ts";
import { findingsIn } from "./findings/findings.ts";
import type { Laboratory } from "./laboratory.ts";
import {
  type BalanceReport,
  type BudgetReport,
  type CardEffect,
  type ExperimentReport,
  REPORT_FORMAT,
  type Replay,
} from "./report.types.ts";
import { cardStudyId } from "./studies/cards.ts";
import { reportDecks } from "./studies/decks.ts";
import { type Judging, judge } from "./studies/effects.ts";
import { reportEnemies } from "./studies/enemies.ts";
import { reportLoops } from "./studies/loops.ts";
import { reportMatches } from "./studies/matches.ts";
import { offerNames } from "./studies/offers.ts";
import { pairsToTest } from "./studies/pairs.ts";
import { reportSkill } from "./studies/skill.ts";
import { treatmentsOf } from "./studies/treatments.ts";
import { pickRateOf, playRateOf } from "./studies/usage.ts";
import { bestWinRate } from "./winners.ts";

/** Past this win rate, or below one less it, a card has next to no room to show what it does. */
const SATURATION = 0.95;

export const isSaturated = (winRate: number): boolean => winRate > SATURATION || winRate < 1 - SATURATION;

export function reportExperiments(
  lab: Laboratory,
  results: Results,
  judging: Judging,
  budget?: BudgetReport,
): ExperimentReport[] {
  const treatments = treatmentsOf(lab);
  const names = offerNames(lab);
  const [matches, offers] = [results.ledgerOf("matches"), results.ledgerOf("offers")];
  const watched = [matches, ...treatments.map((each) => results.ledgerOf(cardStudyId(each)))];
  const cardsOf = (ledger: Ledger, cards: readonly string[], choice?: string): CardEffect[] =>
    judge(ledger, cards, (card) => (choice === undefined ? card : `${choice} ${card}`), judging).map(
      ({ item, ...effect }) => {
        const price = budget?.priced.find(({ id }) => id === item);
        return {
          ...lab.named(item),
          ...effect,
          text: lab.wording.plainCard(item),
          pickRate: pickRateOf(matches, choice === undefined ? names : [choice], item),
          playRate: playRateOf(watched, item),
          surplus: price && price.worth - price.cost,
        };
      },
    );
  const declared = treatments.map((treatment) => {
    const { id, name, method, relative, subjects } = treatment;
    return { id, name, method, relative, cards: cardsOf(results.ledgerOf(cardStudyId(treatment)), subjects) };
  });
  const offered = names.map((name) => {
    const { prompts } = lab.rules.about;
    const prompt = Object.entries(prompts).find(([key]) => key.toLowerCase() === name)?.[1];
    // A slot has a value only in a match.
    const asked = prompt ? lab.wording.text(prompt).replace(/\{[^}]*\}/g, "…") : humanised(name);
    const relative = sumOf(offers, keyOf("optional", name)) === 0;
    return {
      id: `offer ${name}`,
      name: `The choice “${asked}”`,
      method: `A match is forked where the card is on offer, and taking it is set against ${relative ? "taking the others" : "skipping it"}.`,
      relative,
      cards: cardsOf(offers, lab.rules.definitions.map(({ id }) => id).filter(lab.tries), name),
    };
  });
  return [...declared, ...offered.sort((a, b) => b.cards.length - a.cards.length)].filter(
    ({ cards }) => cards.length > 0,
  );
}

function reportRewards(ledger: Ledger, judging: Judging): BalanceReport["rewards"] {
  const [judged] = judge(ledger, ["rewards"], (key) => key, judging);
  if (!judged || sumOf(ledger, keyOf("rewards", "met")) === 0) return undefined;
  const { item: _, ...effect } = judged;
  const rate = (policy: string): ReturnType<typeof rateOf> => rateOf(sumOf(ledger, keyOf("wins", policy)), ledger.runs);
  return { ...effect, taking: rate("taking"), skipping: rate("skipping") };
}

export function oddRunsIn(lab: Laboratory, { marks, incidents }: Ledger, unit: string): Replay[] {
  const replay = (label: string, file: string, run: number): Replay => ({
    label,
    seed: seedOfRun(lab.setup.seed, run),
    file: `${file}.json`,
    save: lab.runner.save(run),
  });
  const extremes = ["longest", "shortest"].flatMap((end) => {
    const extreme = marks[`the ${end}`];
    return extreme ? [replay(`The ${end} match: ${Math.abs(extreme.value)} ${unit}`, end, extreme.run)] : [];
  });
  const faulty = Object.keys(incidents)
    .sort()
    .flatMap((key) => incidents[key] ?? []);
  return [
    ...extremes,
    ...faulty.map(({ fault, firstRun }, index) =>
      replay(`A faulty rule: ${fault.message}`, `fault-${index + 1}`, firstRun),
    ),
  ];
}

export function reportBalance(
  lab: Laboratory,
  studies: readonly Study[],
  results: Results,
  command: string,
): BalanceReport {
  const { about } = lab.rules;
  const matches = reportMatches(lab, results.ledgerOf("matches"));
  // A seat that always wins leaves a card no more room than a bot that does.
  // Where plain matches were left out, the other studies tell, but for those of skill, which seat other bots.
  const others = studies.filter(({ id }) => !id.startsWith("skill")).map(({ id }) => results.ledgerOf(id));
  const best = bestWinRate([results.ledgerOf("matches")]) ?? bestWinRate(others);
  const hasFiner = lab.finer !== undefined;
  const judging = { hasFiner, saturated: hasFiner && best !== undefined && isSaturated(best) };
  const budget = reportBudget(lab);
  const experiments = reportExperiments(lab, results, judging, budget);
  const pairs = pairsToTest(lab.rules, treatmentsOf(lab)[0]?.subjects ?? []);
  const total = emptyLedger();
  for (const { id } of studies) mergeInto(total, { ...results.ledgerOf(id), sums: {}, marks: {} });
  const figures: Omit<BalanceReport, "findings"> = {
    format: REPORT_FORMAT,
    game: about.id,
    title: lab.wording.text(about.name),
    command,
    seed: lab.setup.seed,
    bot: [...new Set(lab.runner.botNames)].join(" and "),
    runs: results.runs,
    matches: total.matches,
    seconds: results.seconds,
    interrupted: results.interrupted,
    finer: lab.finer,
    saturated: judging.saturated,
    cards: experiments[0]?.cards ?? [],
    experiments,
    pairs: judge(results.ledgerOf("pairs"), pairs, (pair) => pair.join(" "), judging).map(
      ({ item: [first, second], ...effect }) => ({
        cards: [lab.named(first), lab.named(second)],
        ...effect,
      }),
    ),
    rewards: reportRewards(results.ledgerOf("rewards"), judging),
    ...matches,
    decks: reportDecks(lab, results.ledgerOf("decks")),
    skill: reportSkill(lab, results),
    enemies: reportEnemies(lab, results.ledgerOf("enemies")),
    budget,
    loops: reportLoops(lab, results.ledgerOf("loops")),
    loopTrials: results.ledgerOf("loops").runs,
    faults: faultsIn(total, lab.setup.seed),
    oddRuns: oddRunsIn(lab, results.ledgerOf("matches"), matches.length.unit),
  };
  const byHand = unautomatedWarning(lab.rules)?.message;
  const note = byHand === undefined ? [] : [{ tone: "note", section: "cards", text: `${byHand}.` } as const];
  // Where the game's experiments were left out, that no card was tried says nothing about the game.
  const leftOut =
    experiments.length === 0 && treatmentsOf(lab).some((each) => !studies.some(({ id }) => id === cardStudyId(each)));
  const findings = findingsIn(figures).filter(
    ({ section, tone }) => !(leftOut && section === "cards" && tone === "unsure"),
  );
  return { ...figures, findings: [...note, ...findings] };
}
