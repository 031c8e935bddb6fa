import type { ReactNode } from "react";
import { Button, Callout } from "../ui/pieces.tsx";
import type { Job } from "./use-job.ts";
import { useMeasureWords } from "./words.ts";

interface JobBarProps {
  readonly job: Job<unknown>;
  readonly label: string;
  readonly primary?: boolean;
  /** Fields that go before the button. */
  readonly children?: ReactNode;
  onStart(): void;
}

/** One button starts a job and stops it, so that the focus stays where it is. */
export function JobBar({ job, label, primary = false, children, onStart }: JobBarProps): ReactNode {
  const words = useMeasureWords();
  const { progress, failure } = job;
  return (
    <>
      <div className="st-row">
        {children}
        <Button
          glyph={progress ? "stop" : "play"}
          tone={primary && !progress ? "primary" : undefined}
          onClick={progress ? job.stop : onStart}
        >
          {progress ? words.stop : label}
        </Button>
        {progress && (
          <div className="measure-progress">
            <progress aria-label={words.progress} value={progress.done || undefined} />
            {progress.secondsLeft !== undefined && (
              <span className="st-muted">{`${Math.floor(progress.done * 100)}% · ${words.secondsLeft(Math.ceil(progress.secondsLeft))}`}</span>
            )}
          </div>
        )}
      </div>
      {failure !== undefined && <Callout tone="error">{failure}</Callout>}
    </>
  );
}

export function Command({ line }: { readonly line: string }): ReactNode {
  return (
    <p className="st-muted">
      {useMeasureWords().repeat} <code>{line}</code>
    </p>
  );
}
