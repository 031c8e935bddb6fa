import { type ReactNode, useState } from "react";
import type { BalanceReport } from "../../../lab/balance/report.types.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { Select } from "../ui/fields.tsx";
import { Callout, Section } from "../ui/pieces.tsx";
import { useFormats } from "./figures.ts";
import { JobBar } from "./job-bar.tsx";
import { balance, type Method } from "./jobs.ts";
import { ReportView } from "./report-view.tsx";
import { useJob } from "./use-job.ts";
import { useMeasureWords } from "./words.ts";

const A_MINUTE = { seconds: 60 };
const BY_TIME = [{ seconds: 15 }, A_MINUTE, { seconds: 180 }, { seconds: 600 }];
const BY_RUNS = [{ runs: 20 }, { runs: 200 }, { runs: 2000 }];

export function Report({ game, method }: { readonly game: CheckedGame; readonly method: Method }): ReactNode {
  const [words, { count }] = [useMeasureWords(), useFormats()];
  const [effort, setEffort] = useState<{ seconds: number } | { runs: number }>(A_MINUTE);
  const job = useJob<{ game: CheckedGame; report: BalanceReport }>();
  const { result } = job;
  const start = (): void => job.start(async (crew) => ({ game, report: await balance(crew, game, method, effort) }));
  const efforts = [
    ...BY_TIME.map((each) => [each, words.seconds(each.seconds)] as const),
    ...BY_RUNS.map((each) => [each, words.runsEach(count(each.runs))] as const),
  ];
  return (
    <Section title={words.report} about={words.reportAbout}>
      <JobBar job={job} label={words.runReport} onStart={start}>
        <Select<typeof effort> label={words.effort} value={effort} options={efforts} onChange={setEffort} />
      </JobBar>
      {result && (
        <div className="st-stack measure-result" aria-busy={job.progress !== undefined}>
          {result.game !== game && <Callout tone="info">{words.outdated}</Callout>}
          <ReportView {...result} />
        </div>
      )}
    </Section>
  );
}
