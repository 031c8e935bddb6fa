// What a report comes to, in plain words.
import { describeFault } from "../../faults.ts";
import { formatCount, formatNumber } from "../../format.ts";
import type { Estimate } from "../../studies/estimates.ts";
import { describeEffect, type Figures, listOf, percent, points, within } from "../phrases.ts";
import type { Finding } from "../report.types.ts";
import { cardFindings } from "./cards.ts";

const TONES: readonly Finding["tone"][] = ["problem", "note", "good", "unsure"];
/** An edge smaller than this is not worth a designer's time, however sure it is. */
const FAIR_MARGIN = 0.05;

function* troubles({ loops, loopTrials, faults, interrupted }: Figures): Generator<Finding> {
  if (interrupted)
    yield {
      tone: "note",
      section: "matches",
      text: "The work was stopped early, so these figures rest on fewer matches than were asked for.",
    };
  for (const fault of faults) {
    const what = fault.type === "loop" ? "was cut short in" : "ended";
    const text = `A faulty rule ${what} ${formatCount(fault.runs, "match", "matches")}, the first with the seed "${fault.seed}": ${describeFault(fault)}.`;
    yield { tone: "problem", section: "faults", text };
  }
  for (const { names, type, detail } of loops) {
    const cards = names.length > 0 ? listOf(names) : "The game's own rules";
    yield {
      tone: "problem",
      section: "loops",
      text: `${cards} can make ${type === "endless" ? "an endless" : "a runaway"} loop: ${detail}.`,
    };
  }
  if (loops.length === 0 && loopTrials > 0)
    yield { tone: "good", section: "loops", text: `No loop turned up in ${formatCount(loopTrials, "set")} of cards.` };
}

function* matchFindings({
  seats,
  bot,
  saturated,
  finer,
  length,
  endings,
  plans,
  firstSeatEdge: edge,
}: Figures): Generator<Finding> {
  const [first] = seats;
  if (!first || length.mean.runs === 0) return;
  const best = seats.reduce((a, b) => (b.value > a.value ? b : a));
  const lasts = `A match lasts ${formatNumber(length.mean.value, 1)} ${length.unit}`;
  if (best.value > 0.95 || best.value < 0.05) {
    const instead = saturated
      ? `cards are judged by ${finer} instead`
      : "declare a finer outcome under balance to judge cards by";
    const who = seats.length > 1 ? "One seat" : `The bot ${bot}`;
    yield {
      tone: "note",
      section: "matches",
      text: `${who} nearly ${best.value > 0.5 ? "always" : "never"} wins (${within(best, percent)}), so the win rate tells little: ${instead}.`,
    };
  } else if (seats.length === 1)
    yield { tone: "note", section: "matches", text: `The bot ${bot} wins ${within(first, percent)}.` };
  const worst = endings
    .slice(0, -1)
    .reduce<(typeof endings)[number] | undefined>((a, b) => (a && a.share.value >= b.share.value ? a : b), undefined);
  const where =
    worst && worst.share.value >= 0.01
      ? ` The commonest way to lose: ${worst.label.toLowerCase()} (${percent(worst.share.value)} of runs).`
      : "";
  yield { tone: "note", section: "matches", text: `${lasts}.${where}` };
  const followed = plans.filter(({ winRate }) => winRate.runs > 0);
  const records = followed.map(({ name, wins, winRate }) => `${name} ${wins} of ${winRate.runs}`);
  if (followed.length > 0) yield { tone: "note", section: "matches", text: `Wins by plan: ${records.join(", ")}.` };
  if (!edge) return;
  const [low, high] = edge.interval;
  const figure = within(edge, points);
  if (low > 0 || high < 0) {
    const tone = Math.abs(edge.value) > 2 * FAIR_MARGIN ? "problem" : "note";
    yield {
      tone,
      section: "seats",
      text: `The first seat wins ${low > 0 ? "more" : "less"} often than the others: ${figure}.`,
    };
  } else if (low > -FAIR_MARGIN && high < FAIR_MARGIN)
    yield { tone: "good", section: "seats", text: `No seat has much of an edge: the first's is ${figure}.` };
  else
    yield {
      tone: "unsure",
      section: "seats",
      text: `Too few games to tell whether the first seat has an edge: ${figure}.`,
    };
}

const above = (a: Estimate | undefined, b: Estimate | undefined): boolean =>
  a !== undefined && b !== undefined && a.interval[0] > b.interval[1];

const finerSkill = ({ bots }: Figures["skill"]): string =>
  bots.flatMap(({ bot, finer }) => (finer ? `${bot} ${formatNumber(finer.value, 1)}` : [])).join(", ");

function* deckFindings({ decks }: Figures): Generator<Finding> {
  if (!decks) return;
  const lopsided = decks.list.filter(
    ({ winRate: { interval } }) => interval[0] > 0.5 + FAIR_MARGIN || interval[1] < 0.5 - FAIR_MARGIN,
  );
  for (const { name, winRate } of lopsided)
    yield {
      tone: "problem",
      section: "decks",
      text: `The deck ${name} is too ${winRate.value > 0.5 ? "strong" : "weak"}: it wins ${within(winRate, percent)} against the others.`,
    };
  if (lopsided.length > 0) return;
  if (decks.list.some(({ winRate: { interval } }) => interval[1] - interval[0] > 4 * FAIR_MARGIN))
    yield { tone: "unsure", section: "decks", text: "Too few games to tell whether the ready-made decks are even." };
  else yield { tone: "good", section: "decks", text: "No ready-made deck is clearly more than 5 points from even." };
}

function* rewardFindings(figures: Figures): Generator<Finding> {
  const { rewards } = figures;
  if (!rewards) return;
  const effect = describeEffect(rewards, figures);
  if (rewards.verdict === "unclear")
    yield {
      tone: "unsure",
      section: "rewards",
      text: `Too few games to tell whether taking every reward beats skipping them all: ${effect}.`,
    };
  else if (rewards.verdict === "worse")
    yield {
      tone: "problem",
      section: "rewards",
      text: `Taking every reward is worse than skipping them all: ${effect}.`,
    };
  else yield { tone: "good", section: "rewards", text: `Taking every reward beats skipping them all: ${effect}.` };
}

function* skillFindings(figures: Figures): Generator<Finding> {
  const { skill } = figures;
  const [random, ...thinking] = skill.bots;
  if (!random || thinking.length === 0) return;
  const rates = skill.bots
    .map(({ bot, winRate }) => `${bot} ${percent(winRate.value)} of ${formatNumber(winRate.runs)}`)
    .join(", ");
  const told = `${skill.against ? `Against ${skill.against}, the` : "The"} bots win: ${rates}`;
  if (thinking.some(({ winRate }) => above(winRate, random.winRate)))
    yield { tone: "good", section: "skill", text: `Skill pays. ${told}.` };
  else if (thinking.some(({ finer }) => above(finer, random.finer)))
    yield { tone: "good", section: "skill", text: `Skill pays in ${figures.finer}: ${finerSkill(skill)}. ${told}.` };
  else yield { tone: "unsure", section: "skill", text: `No bot clearly beats random play. ${told}.` };
}

function* enemyFindings({ enemies }: Figures): Generator<Finding> {
  const [least, most] = enemies?.target ?? [];
  if (!enemies || least === undefined) return;
  const target = `the target of ${least} to ${most} turns against the starting deck`;
  for (const verdict of ["short", "long"]) {
    const off = enemies.list
      .filter((enemy) => enemy.verdict === verdict)
      .map(({ name, turns }) => `${name} (${formatNumber(turns.value, 1)})`);
    if (off.length > 0)
      yield {
        tone: "problem",
        section: "enemies",
        text: `${verdict === "short" ? "Short of" : "Past"} ${target}: ${listOf(off)}.`,
      };
  }
  if (enemies.list.every(({ verdict }) => verdict === "within"))
    yield { tone: "good", section: "enemies", text: `Every enemy meets ${target}.` };
}

/** Problems first. */
export function findingsIn(figures: Figures): Finding[] {
  const findings = [
    ...troubles(figures),
    ...matchFindings(figures),
    ...cardFindings(figures),
    ...deckFindings(figures),
    ...rewardFindings(figures),
    ...skillFindings(figures),
    ...enemyFindings(figures),
  ];
  return findings.sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
}
