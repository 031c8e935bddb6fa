import { Piscina } from "piscina";
import { providedWordLists } from "../../engine/index.ts";
import { type Batch, type Played, playBatch, playRuns } from "../batches.ts";
import { reportOn, type SimulationReport } from "../report.ts";
import type { Runner } from "../runner.ts";
import { allowMoreInlining } from "./inlining.ts";
import type { Job } from "./sim-worker.ts";

export interface Workload {
  readonly runs: number;
  readonly workers: number;
  /** The path of the built sim-worker.ts. */
  readonly workerFile: string;
  readonly onProgress?: (done: number) => void;
}

/** Plays on worker threads, or with one worker on this thread, which saves a start-up and a compilation. */
export async function simulateOnThreads(runner: Runner, workload: Workload): Promise<SimulationReport> {
  const { runs, workerFile, onProgress } = workload;
  allowMoreInlining();
  const threads = Math.min(workload.workers, runs);
  if (threads === 1)
    return reportOn(runner, await playRuns(runs, { lanes: 1, play: (batch) => playBatch(runner, batch) }, onProgress));

  const job: Job = { sources: runner.game.sources, setup: runner.setup, wordLists: providedWordLists() };
  const pool = new Piscina<Batch, Played>({
    filename: workerFile,
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    return reportOn(runner, await playRuns(runs, { lanes: threads, play: (batch) => pool.run(batch) }, onProgress));
  } finally {
    await pool.destroy();
  }
}
