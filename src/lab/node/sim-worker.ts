// Runs on a worker thread, built as dist/sim-worker.js. It compiles the game once, then plays the batches it is sent.
import { workerData } from "piscina";
import { compileGame, provideWordList } from "../../engine/index.ts";
import type { Sources } from "../../lang/declarations.ts";
import { type Batch, type Played, playBatch } from "../batches.ts";
import { Runner, type Setup } from "../runner.ts";

export interface Job {
  readonly sources: Sources;
  readonly setup: Setup;
  readonly wordLists: Readonly<Record<string, string>>;
}

const job: Job = workerData;
for (const [name, text] of Object.entries(job.wordLists)) provideWordList(name, text);
const runner = new Runner(compileGame(job.sources), job.setup);

export default function play(batch: Batch): Played {
  return playBatch(runner, batch);
}
