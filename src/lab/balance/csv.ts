// A balance report as one long table: a row for each figure.
import { type Cell, formatCsv } from "../csv.ts";
import type { Estimate } from "../studies/estimates.ts";
import type { BalanceReport, Effect, Named } from "./report.types.ts";

const GAME: Named = { id: "", name: "" };

function rowOf(
  section: string,
  { id, name }: Named,
  figure: string,
  estimate: Estimate | undefined | null,
  verdict?: string,
): Cell[][] {
  return estimate ? [[section, id, name, figure, estimate.value, ...estimate.interval, estimate.runs, verdict]] : [];
}

function effectRows(
  section: string,
  named: Named,
  { impact, interval, runs, finer, verdict }: Effect,
  { finer: name = "" }: BalanceReport,
): Cell[][] {
  return [
    ...rowOf(section, named, "impact", { value: impact, interval, runs }, verdict),
    ...rowOf(section, named, `change in ${name}`, finer, verdict),
  ];
}

export function balanceCsv(report: BalanceReport): string {
  const { experiments, pairs, rewards, seats, length, endings, decks, skill, enemies, budget, loops } = report;
  const label = (name: string): Named => ({ id: "", name });
  return formatCsv([
    ["section", "id", "name", "figure", "value", "low", "high", "runs", "verdict"],
    ...experiments.flatMap(({ id, cards }) =>
      cards.flatMap((card) => [
        ...effectRows(id, card, card, report),
        ...rowOf(id, card, "pick rate", card.pickRate),
        ...rowOf(id, card, "play rate", card.playRate),
      ]),
    ),
    ...pairs.flatMap((pair) => {
      const [first, second] = pair.cards;
      return effectRows(
        "pairs",
        { id: `${first.id} ${second.id}`, name: `${first.name} and ${second.name}` },
        pair,
        report,
      );
    }),
    ...(rewards ? effectRows("rewards", GAME, rewards, report) : []),
    ...seats.flatMap((rate, seat) => rowOf("seats", label(`Seat ${seat + 1}`), "win rate", rate)),
    ...rowOf("seats", GAME, "draws", report.draws),
    ...rowOf("seats", GAME, "first seat's edge", report.firstSeatEdge),
    ...rowOf("matches", GAME, length.unit, length.mean),
    ...length.histogram.flatMap((bar) => rowOf("matches", label(`${bar.label} ${length.unit}`), "share", bar.share)),
    ...endings.flatMap((bar) => rowOf("matches", label(bar.label), "share", bar.share)),
    ...report.plans.flatMap((plan) => [
      ...rowOf("plans", plan, "share", plan.share),
      ...rowOf("plans", plan, "win rate", plan.winRate),
    ]),
    ...(decks?.list ?? []).flatMap((deck, row) => [
      ...rowOf("decks", deck, "win rate", deck.winRate),
      ...(decks?.matrix[row] ?? []).flatMap((rate, column) =>
        rowOf("decks", deck, `against ${decks?.list[column]?.id}`, rate),
      ),
    ]),
    ...skill.bots.flatMap(({ bot, winRate, finer }) => [
      ...rowOf("skill", label(bot), "win rate", winRate),
      ...rowOf("skill", label(bot), report.finer ?? "", finer),
    ]),
    ...(enemies?.list ?? []).flatMap((enemy) => [
      ...rowOf("enemies", enemy, "turns", enemy.turns, enemy.verdict),
      ...rowOf("enemies", enemy, "survival", enemy.survival),
      ...enemy.perTurn.flatMap(({ name, mean }) => rowOf("enemies", enemy, `${name} a turn`, mean)),
    ]),
    ...(budget?.priced ?? []).flatMap(({ id, name, cost, worth }) => [
      ["budget", id, name, "cost", cost],
      ["budget", id, name, "worth", worth],
    ]),
    ...loops.map(({ cards, names, type }) => [
      "loops",
      cards.join(" "),
      names.join(", "),
      "cards",
      cards.length,
      undefined,
      undefined,
      undefined,
      type,
    ]),
  ]);
}
