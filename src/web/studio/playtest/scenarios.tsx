import { type ReactNode, use, useEffect, useMemo, useState } from "react";
import type { TestResult } from "../../../lab/result.types.ts";
import { ShownContext, useProjectState, useStudio } from "../context.ts";
import { textOf } from "../project/encoding.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Button, Callout } from "../ui/pieces.tsx";
import type { Session, Shown } from "./session.ts";
import { usePlaytestWords } from "./words.ts";
import "./scenarios.css";

interface Outcome extends TestResult {
  readonly file: string;
}

const isScenarioFile = (path: string): boolean => /^tests\/[^/]*\.ya?ml$/i.test(path);

/** Runs the game's scenarios, and again whenever they or the rules have changed. Failures come first. */
export function Scenarios({
  session,
  shown: { game },
}: {
  readonly session: Session;
  readonly shown: Shown;
}): ReactNode {
  const [words, { open }] = [usePlaytestWords(), useStudio()];
  const [files, checking] = [useProjectState("files"), useProjectState("checking")];
  const inSight = use(ShownContext);
  const request = useMemo(() => ({ game, files }), [game, files]);
  const [last, setLast] = useState<{ request: unknown; outcomes: readonly Outcome[]; whole: boolean }>();
  const isCurrent = last?.request === request;
  useEffect(() => {
    if (!inSight || checking || isCurrent) return undefined;
    let wanted = true;
    async function run(): Promise<void> {
      const outcomes: Outcome[] = [];
      for (const [file, bytes] of [...request.files].filter(([path]) => isScenarioFile(path))) {
        const results = await session.ask((worker) => worker.test(file, textOf(bytes)));
        if (!wanted) return;
        if (results === undefined) return setLast({ request, outcomes, whole: false });
        outcomes.push(...results.map((result) => ({ ...result, file })));
      }
      setLast({ request, outcomes, whole: true });
    }
    run();
    return () => {
      wanted = false;
    };
  }, [session, request, inSight, checking, isCurrent]);

  if (last === undefined) return <p className="st-muted playtest-scenarios">{words.working}</p>;
  const { outcomes, whole } = last;
  const failed = outcomes.filter(({ passed }) => !passed);
  function show({ file, name }: Outcome): void {
    const lines = textOf(files.get(file) ?? new Uint8Array()).split("\n");
    open({ file, line: lines.findIndex((line) => line.includes(name)) + 1 || 1, column: 1 }, "rules");
  }
  return (
    <div className="playtest-scenarios" aria-busy={!isCurrent}>
      {whole ? (
        <output>
          {outcomes.length === 0 ? words.noScenarios : words.passing(outcomes.length - failed.length, outcomes.length)}
        </output>
      ) : (
        <Callout tone="info">
          <p>{words.cutShort}</p>
          <Button onClick={() => setLast(undefined)}>{words.resume}</Button>
        </Callout>
      )}
      <ul>
        {[...failed, ...outcomes.filter(({ passed }) => passed)].map((outcome) => (
          <li key={`${outcome.file} ${outcome.name}`} data-passed={outcome.passed}>
            <button type="button" onClick={() => show(outcome)}>
              <Glyph name={outcome.passed ? "check" : "error"} />
              {outcome.name}
            </button>
            {!outcome.passed && <pre lang="en">{outcome.detail}</pre>}
          </li>
        ))}
      </ul>
    </div>
  );
}
