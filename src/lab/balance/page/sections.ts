// The parts of the report's page. Each gives nothing where the game has no such figures.
import { capitalised } from "../../../lang/wording/phrase.ts";
import { describeFault } from "../../faults.ts";
import { formatCount, formatNumber } from "../../format.ts";
import type { Estimate } from "../../studies/estimates.ts";
import { deciding, percent, points, signed } from "../phrases.ts";
import type { BalanceReport, CardEffect, Effect, Replay, Section, Verdict } from "../report.types.ts";
import { bars, dotPlot, figure, scaleOver, scatter, table } from "./charts.ts";
import { type Content, type Html, html } from "./html.ts";

const VERDICTS: Readonly<Record<Verdict, string>> = {
  better: "▲ Helps",
  worse: "▼ Hurts",
  unclear: "Too few games to tell",
};
const MOST_PAIRS = 10;

const inPoints = (value: number): string => points(value, false);
const tenths = (value: number): string => formatNumber(value, 1);
const rate = (estimate: Estimate | undefined): Content => (estimate ? figure(estimate, percent) : "–");
type Column<Row> = readonly [heading: string, cell: (row: Row) => Content];

function effectTable<Row extends Effect>(
  report: BalanceReport,
  caption: string,
  rows: readonly Row[],
  [heading, name]: Column<Row>,
  more: readonly Column<Row>[] = [],
): Html {
  const scale = scaleOver(rows.flatMap((row) => deciding(row, report).interval));
  const finer: Column<Row>[] = report.finer
    ? [[capitalised(report.finer), (row) => (row.finer ? figure(row.finer, signed) : "–")]]
    : [];
  const columns: Column<Row>[] = [
    [heading, name],
    [
      `Change in ${report.saturated ? report.finer : "win rate"}`,
      (row) => dotPlot(deciding(row, report), scale, row.verdict),
    ],
    ["Win rate, in points", ({ impact, interval }) => figure({ value: impact, interval }, inPoints)],
    ...finer,
    ...more,
    [
      "Verdict",
      ({ verdict, runs }) =>
        html`<span class="${verdict}">${VERDICTS[verdict]}</span> <small>${formatCount(runs, "seed")}</small>`,
    ],
  ];
  return table(
    caption,
    columns.map(([title]) => title),
    rows.map((row) => columns.map(([, cell]) => cell(row))),
  );
}

function cards(report: BalanceReport): Content {
  return (
    report.experiments.length > 0 &&
    report.experiments.map(({ name, method, cards: rows }, index) => {
      const more: Column<CardEffect>[] = [];
      if (rows.some(({ pickRate }) => pickRate)) more.push(["Picked", ({ pickRate }) => rate(pickRate)]);
      if (rows.some(({ playRate }) => playRate)) more.push(["Played", ({ playRate }) => rate(playRate)]);
      const body = html`<p class="note">${method} ${more.length > 0 && "A card is picked out of the choices that offer it, and played out of the turns in which it could be."}</p>${effectTable(report, name, rows, ["Card", (card) => html`${card.name} <small>${card.text}</small>`], more)}`;
      return html`<details ${(index === 0 || rows.length <= 12) && "open"}><summary><h3>${name}</h3></summary>${body}</details>`;
    })
  );
}

function pairs(report: BalanceReport): Content {
  const shown = report.pairs.slice(0, MOST_PAIRS);
  return (
    shown.length > 0 &&
    html`<p class="note">What two cards do together, beyond the sum of what each does alone. These are the best ${shown.length} of ${formatCount(report.pairs.length, "pair")}.</p>${effectTable(report, "Pairs", shown, ["Pair", ({ cards: [a, b] }) => `${a.name} and ${b.name}`])}`
  );
}

function rewards(report: BalanceReport): Content {
  const { rewards: effect } = report;
  return (
    effect &&
    html`${bars("Win rate", [
      { label: "Taking every one", share: effect.taking },
      { label: "Skipping every one", share: effect.skipping },
    ])}${effectTable(report, "Rewards", [effect], ["Policy", () => "Taking, against skipping"])}`
  );
}

function matches({ length: { unit, mean, histogram }, endings, plans }: BalanceReport): Content {
  const byPlan = plans.flatMap(({ name, winRate }) =>
    winRate.runs > 0 ? [{ label: `${name} (${formatCount(winRate.runs, "run")})`, share: winRate }] : [],
  );
  return (
    mean.runs > 0 &&
    html`<p>A match lasts ${tenths(mean.value)} ${unit} (${tenths(mean.interval[0])} to ${tenths(mean.interval[1])}), over ${formatCount(mean.runs, "match", "matches")}.</p><div class="columns"><div>${bars(`Length, in ${unit}`, histogram)}</div>${endings.length > 0 && html`<div>${bars("Where runs end", endings)}</div>`}</div>${byPlan.length > 0 && bars("Wins by plan", byPlan)}`
  );
}

function seats({ seats: rates, draws }: BalanceReport): Content {
  return (
    rates.length > 1 &&
    bars("Who wins", [
      ...rates.map((share, seat) => ({ label: `Seat ${seat + 1}`, share })),
      { label: "Drawn", share: draws },
    ])
  );
}

function decks({ decks: found }: BalanceReport): Content {
  if (!found) return false;
  const cell = (estimate: Estimate | null): Content => {
    const tone = !estimate ? "" : estimate.interval[0] > 0.5 ? "up" : estimate.interval[1] < 0.5 ? "down" : "";
    return estimate ? html`<div class="heat ${tone}">${rate(estimate)}</div>` : "–";
  };
  const rows = found.list.map(({ name, winRate }, row) => [
    name,
    ...(found.matrix[row] ?? []).map(cell),
    cell(winRate),
  ]);
  return html`<p class="note">How often the deck of each row wins, over both seats. A shaded cell is clearly off 50%.</p>${table("Deck against deck", ["Deck", ...found.list.map(({ name }) => `Against ${name}`), "In all"], rows)}`;
}

function skill({ skill: { against, bots }, finer: outcome, saturated }: BalanceReport): Content {
  const shares = bots.map(({ bot, winRate, finer }) => ({
    label: `${bot} (${formatCount(winRate.runs, "match", "matches")}${saturated && finer ? `, ${tenths(finer.value)} ${outcome}` : ""})`,
    share: winRate,
  }));
  return (
    bots.length > 0 &&
    html`<p class="note">The wider the gap between these bots, the more the game rewards thought.</p>${bars(against ? `Win rate against ${against}` : "Win rate", shares)}`
  );
}

function enemies({ enemies: found }: BalanceReport): Content {
  if (!found) return false;
  const { list, target } = found;
  const scale = scaleOver([...list.map(({ turns }) => turns.interval[1]), ...(target ?? [])]);
  const verdicts = { short: "▼ Too short", long: "▲ Too long", within: "On target", unclear: VERDICTS.unclear };
  const rows = list.map(({ name, turns, survival, perTurn, verdict }) => [
    name,
    dotPlot(turns, scale, verdict === "short" || verdict === "long" ? "worse" : "better", target),
    figure(turns, tenths),
    ...perTurn.map(({ mean }) => figure(mean, tenths)),
    rate(survival),
    verdict ? verdicts[verdict] : "–",
  ]);
  const measures = list[0]?.perTurn.map(({ name }) => `Your ${name} a turn`) ?? [];
  return html`<p class="note">Each enemy is fought first, with the starting deck, until one side falls.${target && ` The band is the target: ${target[0]} to ${target[1]} turns.`}</p>${table("Enemies", ["Enemy", "How long it lasts", "Turns", ...measures, "You survive", "Verdict"], rows)}`;
}

function budget(report: BalanceReport): Content {
  if (!report.budget) return false;
  const { baseline, priced, unpriced } = report.budget;
  const rows = priced
    .map((price) => ({ ...price, card: report.cards.find(({ id }) => id === price.id) }))
    .sort((a, b) => b.worth - b.cost - (a.worth - a.cost));
  const measured = report.saturated ? `change in ${report.finer}` : "change in win rate";
  const dots = rows.flatMap(({ name, worth, cost, card }) =>
    card ? [{ name, x: worth - cost, y: deciding(card, report).value }] : [],
  );
  const cells = rows.map(({ name, cost, worth, card }) => [
    name,
    cost,
    formatNumber(worth, 2),
    signed(worth - cost),
    card ? figure(deciding(card, report), report.saturated ? signed : inPoints) : "–",
  ]);
  return html`<p>${baseline}.</p>${dots.length > 1 && scatter(dots, "worth over cost", measured)}${cells.length > 0 && table("Prices", ["Card", "Cost", "Worth", "Over budget", capitalised(measured)], cells)}${unpriced.length > 0 && html`<details><summary><h3>${formatCount(unpriced.length, "card")} cannot be priced</h3></summary><ul>${unpriced.map(({ name, why }) => html`<li>${name}: ${why}.</li>`)}</ul></details>`}`;
}

function replayLink({ file, seed, save }: Replay): Html {
  const link =
    save !== undefined &&
    html`<a download="${file}" href="data:application/json,${encodeURIComponent(save)}">Save ${file}</a>, then watch it with`;
  return html`<small>Seed ${seed}. ${link} <code>cardwright replay ${file} --watch</code></small>`;
}

function loops({ loops: found, loopTrials }: BalanceReport): Content {
  const items = found.map(
    ({ names, type, detail, replay }) =>
      html`<li><strong>${names.join(" + ") || "The game's own rules"}</strong>, ${type}: ${detail}. ${replayLink(replay)}</li>`,
  );
  return html`<p class="note">${formatCount(loopTrials, "set")} of cards went to a player who never passes. ${found.length === 0 ? "None looped, which does not prove that none can." : "Each loop has been shrunk to its fewest cards."}</p>${found.length > 0 && html`<ul>${items}</ul>`}`;
}

function oddRuns({ faults, oddRuns: runs }: BalanceReport): Content {
  const failures = faults.map(
    (fault) =>
      html`<li>${describeFault(fault)} <small>${formatCount(fault.runs, "match", "matches")}, the first with the seed ${fault.seed}. They are counted, and one that it ended is not a win.</small></li>`,
  );
  return (
    faults.length + runs.length > 0 &&
    html`<ul>${failures}${runs.map((run) => html`<li>${run.label}. ${replayLink(run)}</li>`)}</ul>`
  );
}

export const SECTIONS: readonly (readonly [Section, string, (report: BalanceReport) => Content])[] = [
  ["cards", "Cards", cards],
  ["pairs", "Pairs", pairs],
  ["rewards", "Rewards", rewards],
  ["matches", "Matches", matches],
  ["seats", "Seats", seats],
  ["decks", "Decks", decks],
  ["skill", "Skill", skill],
  ["enemies", "Enemies", enemies],
  ["budget", "Budget", budget],
  ["loops", "Loops", loops],
  ["faults", "Odd runs", oddRuns],
];
