import { formatCount, formatNumber } from "../../../lab/format.ts";
import { decimal, type Fraction, formatChance, formatFraction } from "../../../lab/odds/fractions.ts";
import { tailsOf } from "../../../lab/odds/odds.ts";
import type { Need, Odds, Question, Spread } from "../../../lab/odds/odds.types.ts";
import type { NamedNeed } from "../../../lab/odds/report.ts";
import { formatTable } from "../../output.ts";

/** A longer fraction says nothing to a reader, and is left to the JSON. */
const LONGEST_FRACTION = 30;

function formatNeed({ least, most }: Need): string {
  if (most === Infinity) return `at least ${least}`;
  if (least === most) return `exactly ${least}`;
  return least === 0 ? `at most ${most}` : `${least} to ${most}`;
}

function formatSpread(name: string, spread: Spread, seen: number): string {
  const rows = tailsOf(spread).map(({ count, exactly, atLeast, atMost }) => [
    `${count}`,
    ...[exactly, atLeast, atMost].map((chance) => formatChance(chance)),
  ]);
  const heading = `${name}, in ${formatCount(seen, "card")} with no mulligan: ${decimal(spread.mean).toFixed(2)} on average`;
  return `${heading}\n${formatTable([["Count", "Exactly", "At least", "At most"], ...rows])}`;
}

export function formatOdds(odds: Odds, question: Question, needs: readonly NamedNeed[], source: string): string {
  const { chance, seen, size, cycle, firstHit, dilution } = odds;
  const nameOf = (index: number): string => needs[index]?.name ?? "";
  const exact = formatFraction(chance);
  const wanted = needs.map(
    (need, index) => `${formatNeed(need)} of ${need.name} (${odds.spreads[index]?.copies} in the deck)`,
  );
  const helped = [
    ...(question.mulligans > 0 ? [`, with up to ${formatCount(question.mulligans, "mulligan")}`] : []),
    ...(question.replace ? [", replacing the cards that do not help"] : []),
  ];
  const change = (other: Fraction): string => {
    const points = 100 * (decimal(other) - decimal(chance));
    return `${formatChance(other)} (${points < 0 ? "" : "+"}${points.toFixed(2)} points)`;
  };
  const turns = odds.turns.map((row) => [`${row.turn}`, `${row.seen}`, formatChance(row.chance)]);
  return [
    [
      `${formatChance(chance)}${exact.length <= LONGEST_FRACTION && chance.bottom > 1n ? ` (${exact})` : ""}`,
      `for ${wanted.join(" and ")}`,
      `in ${seen} of ${formatCount(size, "card")}${source}${odds.turn > 1 ? `, by turn ${odds.turn}` : ""}${helped.join("")}`,
    ],
    ...odds.spreads.map((spread, index) => [formatSpread(nameOf(index), spread, seen)]),
    [`Drawing ${question.perTurn} a turn`, formatTable([["Turn", "Seen", "Chance"], ...turns])],
    [
      formatTable([
        ["Whole deck seen", cycle === undefined ? "never" : `on turn ${cycle}`],
        ...(firstHit ? [["First hit", `on turn ${formatNumber(decimal(firstHit), 2)}, on average`]] : []),
        ["One more other card", change(dilution.miss)],
        ...dilution.hits.map((hit, index) => [`One more of ${nameOf(index)}`, change(hit)]),
      ]),
    ],
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
