import type { ReactNode } from "react";
import type { QuickReport } from "../../../lab/balance/quick.ts";
import { useKit } from "../../table/kit.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { Callout, Section } from "../ui/pieces.tsx";
import { useFormats } from "./figures.ts";
import { Command, JobBar } from "./job-bar.tsx";
import { type Method, simulate } from "./jobs.ts";
import { MatchCharts } from "./match-charts.tsx";
import { Faults, OddRuns } from "./odd-runs.tsx";
import { useJob } from "./use-job.ts";
import { useMeasureWords } from "./words.ts";

function Headlines({ seats, length, runs }: QuickReport): ReactNode {
  const [kit, words, { percent, tenths, count, span }] = [useKit(), useMeasureWords(), useFormats()];
  const [first] = seats;
  return (
    <dl className="measure-headlines">
      {first && (
        <div>
          <dt>{seats.length > 1 ? words.seatWins(kit.words.seat(1)) : words.winRate}</dt>
          <dd>
            {percent(first.value)} <small>{words.interval(span(first, percent))}</small>
          </dd>
        </div>
      )}
      {length.mean.runs > 0 && (
        <div>
          <dt>{words.units[length.unit]}</dt>
          <dd>
            {tenths(length.mean.value)} <small>{span(length.mean, tenths)}</small>
          </dd>
        </div>
      )}
      <div>
        <dt>{words.played}</dt>
        <dd>{count(runs)}</dd>
      </div>
    </dl>
  );
}

interface QuickProps {
  readonly game: CheckedGame;
  readonly method: Method;
  readonly runs: number;
}

export function Quick({ game, method, runs }: QuickProps): ReactNode {
  const words = useMeasureWords();
  const job = useJob<{ game: CheckedGame; report: QuickReport }>();
  const { result } = job;
  const start = (): void => job.start(async (crew) => ({ game, report: await simulate(crew, game, method, runs) }));
  return (
    <Section title={words.quick} about={words.quickAbout}>
      <JobBar job={job} label={words.simulate} primary onStart={start} />
      {result && (
        <div className="st-stack measure-result" aria-busy={job.progress !== undefined}>
          {result.game !== game && <Callout tone="info">{words.outdated}</Callout>}
          {result.report.interrupted && <Callout tone="info">{words.interrupted}</Callout>}
          <Faults faults={result.report.faults} />
          <div role="status">
            <Headlines {...result.report} />
          </div>
          <div className="st-columns">
            <MatchCharts {...result.report} />
          </div>
          <OddRuns game={result.game} runs={result.report.oddRuns} faulty={result.report.faults.length > 0} />
          {!result.report.interrupted && <Command line={result.report.command} />}
        </div>
      )}
    </Section>
  );
}
