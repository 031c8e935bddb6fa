import type { ReactNode } from "react";
import { balanceCsv } from "../../../lab/balance/csv.ts";
import { balancePage } from "../../../lab/balance/page/page.ts";
import type { BalanceReport } from "../../../lab/balance/report.types.ts";
import { useKit } from "../../table/kit.ts";
import { download } from "../../ui/download.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { Button } from "../ui/pieces.tsx";
import { Bars } from "./charts.tsx";
import { Effects } from "./effects.tsx";
import { useFormats } from "./figures.ts";
import { Command } from "./job-bar.tsx";
import { MatchCharts } from "./match-charts.tsx";
import { Faults, OddRuns } from "./odd-runs.tsx";
import { useMeasureWords } from "./words.ts";

const MOST_PAIRS = 10;

function Contests({ rewards, decks, skill, enemies }: BalanceReport): ReactNode {
  const [kit, words, { tenths }] = [useKit(), useMeasureWords(), useFormats()];
  const bots = skill.bots.flatMap(({ bot, winRate }) => (winRate.runs > 0 ? [{ label: bot, share: winRate }] : []));
  const foes = enemies?.list.map(({ id, turns }) => ({ label: kit.label("definition", id), share: turns }));
  return (
    <>
      {rewards && (
        <Bars
          title={words.rewards}
          shares={[
            { label: words.taking, share: rewards.taking },
            { label: words.skipping, share: rewards.skipping },
          ]}
        />
      )}
      {decks && (
        <Bars title={words.decks} shares={decks.list.map(({ name, winRate }) => ({ label: name, share: winRate }))} />
      )}
      {bots.length > 0 && <Bars title={words.skill(skill.against)} shares={bots} />}
      {foes && <Bars title={words.enemies} shares={foes} show={tenths} />}
    </>
  );
}

export function ReportView({
  game,
  report,
}: {
  readonly game: CheckedGame;
  readonly report: BalanceReport;
}): ReactNode {
  const [words, { count }] = [useMeasureWords(), useFormats()];
  const { findings, experiments, pairs } = report;
  const name = `${report.game}-balance`;
  const pairRows = pairs.slice(0, MOST_PAIRS).map((pair) => ({ ...pair, ids: pair.cards.map(({ id }) => id) }));
  return (
    <>
      <div className="measure-summary">
        <p role="status">{words.reportOf(count(report.matches), report.bot, Math.round(report.seconds))}</p>
        <Button glyph="download" onClick={() => download(`${name}.html`, balancePage(report), "text/html")}>
          {words.download("HTML")}
        </Button>
        <Button glyph="download" onClick={() => download(`${name}.csv`, balanceCsv(report), "text/csv")}>
          {words.download("CSV")}
        </Button>
      </div>
      <Faults faults={report.faults} />
      <div>
        <h4>{words.findings}</h4>
        {words.inEnglish && <p className="st-muted">{words.inEnglish}</p>}
        <ul className="measure-findings">
          {findings.map(({ tone, text }) => (
            <li key={text}>
              <span data-tone={tone}>{words.tones[tone]}</span>
              <p lang="en">{text}</p>
            </li>
          ))}
        </ul>
      </div>
      {experiments.map(({ id, name: title, method, cards }, index) => (
        <details key={id} open={index === 0}>
          <summary lang="en">{title}</summary>
          <p className="st-muted" lang="en">
            {method}
          </p>
          <Effects report={report} heading={words.card} rows={cards.map((card) => ({ ...card, ids: [card.id] }))} />
        </details>
      ))}
      {pairRows.length > 0 && (
        <details>
          <summary>{words.pairs}</summary>
          <Effects report={report} heading={words.pair} rows={pairRows} />
        </details>
      )}
      <div className="st-columns">
        <MatchCharts {...report} />
        <Contests {...report} />
      </div>
      <OddRuns game={game} runs={report.oddRuns} faulty={report.faults.length > 0} loops={report.loops} />
      <p className="st-muted">{words.rest}</p>
      {!report.interrupted && <Command line={report.command} />}
    </>
  );
}
