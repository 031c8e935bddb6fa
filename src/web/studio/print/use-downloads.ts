import { useEffect, useState } from "react";
import type { Job } from "../../../print/job.ts";
import { messageOf } from "../../message-of.ts";

export type Download = (job: Job) => Promise<void>;

interface Downloads {
  readonly isWriting: boolean;
  readonly failure: string | undefined;
  ask(download: Download): void;
}

/** `job` is undefined while the cards are laid out anew. A download that is asked for then waits for them. */
export function useDownloads(job: Job | undefined): Downloads {
  const [waiting, setWaiting] = useState<Download>();
  const [isWriting, setWriting] = useState(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (waiting === undefined || job === undefined || isWriting) return;
    setWaiting(undefined);
    if (job.cards.length === 0) return;
    setWriting(true);
    setFailure(undefined);
    waiting(job)
      .catch((cause: unknown) => setFailure(messageOf(cause)))
      .finally(() => setWriting(false));
  }, [waiting, job, isWriting]);
  return { isWriting, failure, ask: (download) => setWaiting(() => download) };
}
