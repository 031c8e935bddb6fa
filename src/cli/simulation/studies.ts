// What the commands that run studies share: threads or a queue, a progress bar, and Ctrl+C.
import { workshopOn } from "../../lab/node/queue/players.ts";
import { withThreads } from "../../lab/node/workshop.ts";
import type { Effort } from "../../lab/studies/schedule.ts";
import type { Workshop } from "../../lab/studies/study.types.ts";
import { packagePath } from "../../node/index.ts";
import type { SimulationOptions } from "./options.ts";
import { showProgress } from "./progress.ts";
import { withQueue } from "./queue.ts";

/** The first Ctrl+C aborts the signal, so that the work can report what it has. A second ends the command. */
export async function withWorkshop<Result>(
  { workers, queue }: Pick<SimulationOptions, "workers" | "queue">,
  work: (workshop: Workshop, control: Pick<Effort, "signal" | "onProgress">) => Promise<Result>,
): Promise<Result> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const shown = showProgress();
  process.once("SIGINT", stop);
  const workIn = (workshop: Workshop): Promise<Result> =>
    work(workshop, { signal: stopper.signal, onProgress: shown.update });
  try {
    if (queue !== undefined) return await withQueue(queue, (client) => workIn(workshopOn(client)));
    return await withThreads(workers, packagePath("dist", "study-worker.js"), workIn);
  } finally {
    shown.stop();
    process.off("SIGINT", stop);
  }
}
