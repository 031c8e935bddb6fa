import progress from "cli-progress";
import type { Progress } from "../../lab/studies/schedule.ts";
import { tell } from "../output.ts";

function createBar(format: string): progress.SingleBar {
  // `linewrap` leaves the terminal's own wrapping alone, so that Ctrl+C has nothing to restore.
  const settings = { stream: process.stderr, format, clearOnComplete: true, linewrap: true };
  return new progress.SingleBar(settings, progress.Presets.shades_classic);
}

/** Shows a bar on standard error while the work runs, if that is a terminal. */
export async function withProgress<Result>(
  total: number,
  work: (onProgress?: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work();
  const bar = createBar("{bar} {percentage}%  {value} of {total} runs  {eta_formatted} left");
  bar.start(total, 0);
  try {
    return await work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}

const LINE_MILLISECONDS = 10_000;

const describe = ({ done, secondsLeft }: Progress): string =>
  `${Math.floor(done * 100)}%${secondsLeft === undefined ? "" : `, about ${Math.ceil(secondsLeft)} s left`}`;

/** A bar on a terminal. In a log, a line now and then. */
export function showProgress(): { update(state: Progress): void; stop(): void } {
  if (!process.stderr.isTTY) {
    let last = performance.now();
    const update = (state: Progress): void => {
      if (performance.now() - last < LINE_MILLISECONDS) return;
      last = performance.now();
      tell(describe(state));
    };
    return { update, stop: () => undefined };
  }
  const bar = createBar("{bar} {state}  Ctrl+C reports what is done");
  bar.start(1, 0, { state: "0%" });
  return { update: (state) => bar.update(state.done, { state: describe(state) }), stop: () => bar.stop() };
}
