// What the commands that run studies share: threads or a queue, a progress bar, and Ctrl+C.
import progress from "cli-progress";
import { workshopOn } from "../lab/node/queue/players.ts";
import { withThreads } from "../lab/node/workshop.ts";
import type { Effort, Progress } from "../lab/studies/schedule.ts";
import type { Workshop } from "../lab/studies/study.types.ts";
import { packagePath } from "../node/index.ts";
import { tell } from "./output.ts";
import { withQueue } from "./queue.ts";
import type { SimulationOptions } from "./simulation-options.ts";

const LINE_MILLISECONDS = 10_000;

const describe = ({ done, secondsLeft }: Progress): string =>
  `${Math.floor(done * 100)}%${secondsLeft === undefined ? "" : `, about ${Math.ceil(secondsLeft)} s left`}`;

/** A bar on a terminal. In a log, a line now and then. */
function showProgress(): { update(state: Progress): void; stop(): void } {
  if (!process.stderr.isTTY) {
    let last = performance.now();
    const update = (state: Progress): void => {
      if (performance.now() - last < LINE_MILLISECONDS) return;
      last = performance.now();
      tell(describe(state));
    };
    return { update, stop: () => undefined };
  }
  const format = "{bar} {state}  Ctrl+C reports what is done";
  const bar = new progress.SingleBar(
    { stream: process.stderr, format, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
  bar.start(1, 0, { state: "0%" });
  return { update: (state) => bar.update(state.done, { state: describe(state) }), stop: () => bar.stop() };
}

/** The first Ctrl+C aborts the signal, so that the work can report what it has. A second ends the command. */
export async function doLongWork<Result>(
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
