import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { scaleOver } from "../../../lab/balance/page/charts.ts";
import { isSaturated } from "../../../lab/balance/report.ts";
import type { Comparison } from "../../../lab/compare/report.ts";
import { useProject } from "../context.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { changedFiles } from "../same-rules.ts";
import { Button, Callout, Section } from "../ui/pieces.tsx";
import { Bars, DotPlot } from "./charts.tsx";
import { useFormats } from "./figures.ts";
import { JobBar } from "./job-bar.tsx";
import { compare, type Method } from "./jobs.ts";
import { Faults } from "./odd-runs.tsx";
import { useJob } from "./use-job.ts";
import { useMeasureWords } from "./words.ts";

const TONES = { higher: "better", lower: "worse", unclear: "unclear" } as const;

function Verdict({
  comparison,
  hasRivals,
}: {
  readonly comparison: Comparison;
  readonly hasRivals: boolean;
}): ReactNode {
  const [words, { points, signed, count, span }] = [useMeasureWords(), useFormats()];
  const { difference, interval, verdict, first, other, runs, turnsDifference: turns } = comparison;
  const change = { value: difference, interval };
  const reach = 1.15 * Math.max(...interval.map(Math.abs));
  const notes = [
    words.seeds(count(runs)),
    hasRivals && words.firstSeat,
    difference === 0 && comparison.pairingSaves === undefined && words.noneDiffered,
    first.turns.value > 0 && words.lengthChange(signed(turns.value), span(turns, signed)),
    comparison.interrupted && words.interrupted,
  ];
  const shares = [
    { label: words.before, share: first.winRate },
    { label: words.after, share: other.winRate },
  ];
  return (
    <>
      <Faults faults={comparison.faults} />
      <div className="st-columns">
        <div className="measure-verdict" data-verdict={TONES[verdict]} role="status">
          <h4>{verdict === "unclear" ? words.tooFew : words[verdict]}</h4>
          <p>
            <strong>{words.points(points(difference))}</strong> <small>{words.interval(span(change, points))}</small>
          </p>
          <DotPlot figure={change} scale={scaleOver([-reach, reach])} />
        </div>
        <div className="st-stack">
          <Bars title={words.winRate} shares={shares} />
          <p className="st-muted">{notes.filter(Boolean).join(" ")}</p>
        </div>
      </div>
      {verdict === "unclear" && shares.every(({ share }) => isSaturated(share.value)) && (
        <Callout tone="info">{words.saturated}</Callout>
      )}
    </>
  );
}

interface EditsProps {
  readonly game: CheckedGame;
  readonly method: Method;
  readonly runs: number;
  readonly active: boolean;
}

/** Sets the game as it is against the version that the visit began with, whenever that is worth looking at. */
export function Edits({ game, method, runs, active }: EditsProps): ReactNode {
  const [words, project] = [useMeasureWords(), useProject()];
  const [baseline, setBaseline] = useState(project.firstGame ?? game);
  const job = useJob<{ baseline: CheckedGame; game: CheckedGame; comparison: Comparison }>();
  const files = changedFiles(baseline.sources, game.sources);
  const comparison = job.result?.game === game && job.result.baseline === baseline ? job.result.comparison : undefined;
  const start = (count: number): void =>
    job.start(async (crew) => ({ baseline, game, comparison: await compare(crew, [baseline, game], method, count) }));

  const asked = useRef<CheckedGame>(undefined);
  const follow = useEffectEvent((latest: CheckedGame, shown: boolean): void => {
    if (asked.current === latest) return;
    job.cancel();
    if (!shown) return;
    asked.current = latest;
    if (files.length > 0) start(runs);
  });
  useEffect(() => follow(game, active), [game, active]);

  function rebase(): void {
    job.cancel();
    setBaseline(game);
  }

  return (
    <Section
      title={words.edits}
      about={files.length === 0 ? words.noEdits : `${words.changed(files.join(", "))}. ${words.editsAbout}`}
    >
      {files.length > 0 && (
        <>
          {comparison && (
            <div className="st-stack measure-result" aria-busy={job.progress !== undefined}>
              <Verdict comparison={comparison} hasRivals={game.rules.about.players.max > 1} />
            </div>
          )}
          <JobBar job={job} label={words.compare} onStart={() => start(runs)}>
            <Button onClick={rebase}>{words.rebase}</Button>
            {comparison?.verdict === "unclear" && (
              <Button onClick={() => start(4 * comparison.runs)}>{words.playMore}</Button>
            )}
          </JobBar>
        </>
      )}
    </Section>
  );
}
