import { useEffect, useRef, useState } from "react";
import type { Progress } from "../../../lab/studies/schedule.ts";
import { messageOf } from "../../message-of.ts";
import { Stopped } from "../thread.ts";
import { Crew } from "./crew.ts";

interface JobState<Result> {
  /** Present while it runs. */
  readonly progress?: Progress | undefined;
  /** The last one stays until another takes its place. */
  readonly result?: Result | undefined;
  readonly failure?: string | undefined;
}

export interface Job<Result> extends JobState<Result> {
  /** Gives up the one that is under way. */
  start(work: (crew: Crew) => Promise<Result>): void;
  /** Reports what has been played so far. */
  stop(): void;
  cancel(): void;
}

export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<JobState<Result>>({});
  const current = useRef<Crew>(undefined);
  useEffect(() => () => current.current?.dismiss(), []);

  async function start(work: (crew: Crew) => Promise<Result>): Promise<void> {
    const update = (change: JobState<Result>): void => {
      if (current.current === crew) setState((last) => ({ ...last, ...change }));
    };
    let running = true;
    const crew = new Crew((progress) => running && update({ progress }));
    current.current?.dismiss();
    current.current = crew;
    update({ progress: { done: 0, secondsLeft: undefined }, failure: undefined });
    try {
      update({ result: await work(crew) });
    } catch (error) {
      if (!(error instanceof Stopped)) update({ failure: messageOf(error) });
    }
    running = false;
    crew.dismiss();
    update({ progress: undefined });
  }

  return { ...state, start, stop: () => current.current?.stop(), cancel: () => current.current?.dismiss() };
}
