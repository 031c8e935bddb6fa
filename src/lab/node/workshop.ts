import { Piscina } from "piscina";
import { providedWordLists } from "../../engine/index.ts";
import type { Workshop } from "../studies/study.types.ts";
import { THIS_THREAD } from "../studies/tasks.ts";
import { allowMoreInlining } from "./inlining.ts";

/**
 * Lends worker threads to some work, or with one worker this thread. `workerFile` is the built study-worker.ts. The
 * threads get the word lists that matches have needed so far, so start one of each version first.
 */
export async function withThreads<Result>(
  workers: number,
  workerFile: string,
  work: (workshop: Workshop) => Promise<Result>,
): Promise<Result> {
  allowMoreInlining();
  if (workers === 1) return work(THIS_THREAD);
  const pool = new Piscina({
    filename: workerFile,
    workerData: providedWordLists(),
    minThreads: workers,
    maxThreads: workers,
  });
  try {
    return await work({ lanes: workers, play: (task) => pool.run(task) });
  } finally {
    await pool.destroy();
  }
}
