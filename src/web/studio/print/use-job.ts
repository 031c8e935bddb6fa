import { useEffect, useMemo, useState } from "react";
import { type Job, type PrintOptions, planJob } from "../../../print/job.ts";
import { createProofer, type Proofer } from "../../../print/proofs.ts";
import type { PrintRecord } from "../../../print/record.ts";
import { messageOf } from "../../message-of.ts";
import { useProjectState } from "../context.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { createPress } from "./press.ts";

/** Milliseconds of work between two chances for the page to answer. */
const STRETCH = 30;
const COUNTED_BY = 250;

/** To await between steps of long work. It throws once the signal is aborted. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > STRETCH) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}

interface Planned {
  /** The last to be ready, which stays in sight while the next is laid out. */
  readonly job: Job | undefined;
  readonly error: string | undefined;
  readonly isCurrent: boolean;
  /** Roughly how many cards the next has so far. */
  readonly laidOut: number;
}

/** Lays nothing out while the panel is hidden. */
export function useJob(
  game: CheckedGame,
  language: string,
  options: PrintOptions,
  record: PrintRecord,
  active: boolean,
): Planned {
  const files = useProjectState("files");
  const proofer = useMemo(() => {
    let made: Promise<Proofer> | undefined;
    return (): Promise<Proofer> => {
      made ??= createProofer(game.rules, game.icons, language, createPress(files));
      return made;
    };
  }, [game, language, files]);
  const request = useMemo(() => ({ proofer, options, record }), [proofer, options, record]);
  const [last, setLast] = useState<{ request: unknown; job?: Job; error?: string }>();
  const [laidOut, setLaidOut] = useState(0);
  const isCurrent = last?.request === request;
  useEffect(() => {
    if (!active || isCurrent) return undefined;
    const control = new AbortController();
    const pace = pacer(control.signal);
    let count = 0;
    const nextCard = async (): Promise<void> => {
      await pace();
      if (count % COUNTED_BY === 0) setLaidOut(count);
      count++;
    };
    request
      .proofer()
      .then((ready) => planJob(ready, request.options, request.record, nextCard))
      .then(
        (job) => ({ job }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((outcome) => control.signal.aborted || setLast({ request, ...outcome }));
    return () => control.abort();
  }, [request, active, isCurrent]);
  return { job: last?.job, error: last?.error, isCurrent, laidOut: isCurrent ? 0 : laidOut };
}
