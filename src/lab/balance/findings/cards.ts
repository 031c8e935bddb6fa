// What the experiments on cards come to.
import { formatCount } from "../../format.ts";
import { deciding, describeEffect, type Figures, listOf, points, signed } from "../phrases.ts";
import type { CardEffect, ExperimentReport, Finding } from "../report.types.ts";

/** A card stands out only if it does this many times what its rivals do. */
const STANDOUT = 1.5;
/** Among cards that are set against each other, some must come last. One is a problem only this far behind. */
const RELATIVE_MARGIN = 0.05;

/** The cards that are clearly better than going without, and clearly well ahead of nine in ten of the others. */
function alwaysRight(cards: readonly CardEffect[], figures: Figures): CardEffect[] {
  const rival = cards[Math.ceil(cards.length / 10)];
  if (!rival) return [];
  const { value, interval } = deciding(rival, figures);
  return cards.filter(
    (card) =>
      card.verdict === "better" && deciding(card, figures).interval[0] > Math.max(interval[1], value * STANDOUT),
  );
}

function precisionOf(cards: readonly CardEffect[]): string {
  const width = cards.reduce((sum, { interval: [low, high] }) => sum + high - low, 0) / cards.length;
  return ` Each is known to about ${formatCount(Math.ceil(50 * width), "point")} either way, and four times the runs would halve that.`;
}

function* ofFirst({ name, relative, cards }: ExperimentReport, figures: Figures): Generator<Finding> {
  const brief = (card: CardEffect): string =>
    `${card.name} (${figures.saturated ? signed(deciding(card, figures).value) : points(card.impact)})`;
  const standouts = alwaysRight(cards, figures);
  for (const card of standouts)
    yield {
      tone: "problem",
      section: "cards",
      text: `${card.name} is always right, and well ahead of the other cards: ${describeEffect(card, figures)}.`,
    };
  const [best] = cards;
  if (best?.verdict === "better" && standouts.length === 0)
    yield {
      tone: "note",
      section: "cards",
      text: `The strongest card is ${best.name}: ${describeEffect(best, figures)}.`,
    };
  const worse = cards.filter(({ verdict }) => verdict === "worse").reverse();
  const hopeless = relative ? worse.filter(({ interval: [, high] }) => high < -RELATIVE_MARGIN) : worse;
  const weak = worse.filter((card) => !hopeless.includes(card));
  if (hopeless.length > 0) {
    const why = relative ? "they are far behind the other cards" : "a match goes worse with them";
    yield { tone: "problem", section: "cards", text: `Never worth it, since ${why}: ${listOf(hopeless.map(brief))}.` };
  }
  if (weak.length > 0)
    yield { tone: "note", section: "cards", text: `Weaker than the average card: ${listOf(weak.map(brief))}.` };
  const unplayed = cards.filter(({ playRate }) => playRate !== undefined && playRate.interval[1] < 0.02);
  if (unplayed.length > 0)
    yield {
      tone: "note",
      section: "cards",
      text: `The bot hardly ever plays ${listOf(unplayed.map((card) => card.name))}. That may be the bot's failing, and not the cards'.`,
    };
  const unclear = cards.filter(({ verdict }) => verdict === "unclear");
  if (unclear.length > 0)
    yield {
      tone: "unsure",
      section: "cards",
      text: `${name}: too few games to tell whether ${unclear.length} of the ${formatCount(cards.length, "card")} help or hurt.${figures.saturated ? "" : precisionOf(unclear)}`,
    };
}

function* ofOther({ name, cards }: ExperimentReport): Generator<Finding> {
  const parts = (["better", "worse"] as const).flatMap((verdict) => {
    const names = cards.filter((card) => card.verdict === verdict).map((card) => card.name);
    return names.length === 0
      ? []
      : [`${verdict === "better" ? "pays" : "hurts"} for ${listOf(verdict === "worse" ? names.reverse() : names)}`];
  });
  if (parts.length > 0) yield { tone: "note", section: "cards", text: `${name} ${parts.join(", and ")}.` };
  else yield { tone: "unsure", section: "cards", text: `${name}: too few games to tell any card from the rest.` };
}

export function* cardFindings(figures: Figures): Generator<Finding> {
  const { experiments, pairs, budget, cards } = figures;
  const [first, ...others] = experiments;
  if (first) yield* ofFirst(first, figures);
  else
    yield {
      tone: "unsure",
      section: "cards",
      text: "No card could be tried: the game has no decks, offers no cards, and declares no experiment under balance.",
    };
  for (const experiment of others) yield* ofOther(experiment);
  const together = pairs.filter(({ verdict }) => verdict === "better");
  for (const pair of together.slice(0, 3))
    yield {
      tone: "note",
      section: "pairs",
      text: `${listOf(pair.cards.map(({ name }) => name))} are worth more together than apart: ${describeEffect(pair, figures)} beyond the sum of each.`,
    };
  if (pairs.length > 0 && together.length === 0)
    yield {
      tone: "unsure",
      section: "pairs",
      text: `None of the ${formatCount(pairs.length, "pair")} tried is clearly worth more together than apart.`,
    };
  const cheap = (budget?.priced ?? []).filter(
    ({ id, worth, cost }) => worth - cost >= 1 && cards.find((card) => card.id === id)?.verdict === "better",
  );
  if (cheap.length > 0)
    yield {
      tone: "note",
      section: "budget",
      text: `Over budget by a point of cost or more, and it shows in play: ${listOf(cheap.map(({ name }) => name))}.`,
    };
}
