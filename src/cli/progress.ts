import progress from "cli-progress";

/** Shows a bar on standard error while the work runs, if that is a terminal. */
export async function withProgress<Result>(
  total: number,
  work: (onProgress?: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work();
  const bar = new progress.SingleBar(
    {
      stream: process.stderr,
      format: "{bar} {percentage}%  {value} of {total} runs  {eta_formatted} left",
      clearOnComplete: true,
      // Leaves the terminal's own wrapping alone, so that Ctrl+C has nothing to restore.
      linewrap: true,
    },
    progress.Presets.shades_classic,
  );
  bar.start(total, 0);
  try {
    return await work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
