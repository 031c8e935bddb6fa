// How every contender is timed. Each runs in a process of its own, as `node CONTENDER.js SECONDS [GAME]`, and prints JSON.

import { allowMoreInlining } from "../src/lab/node/inlining.ts";

export interface Totals {
  runs: number;
  wins: number;
  decisions: number;
}

export interface Measurement extends Readonly<Totals> {
  readonly seconds: number;
  /** The most that the process has held. */
  readonly megabytes: number;
}

/** How many iterations each search is given. */
export const ITERATIONS = 1000;

/** Plays some runs and adds them to the totals. In a search, each playout is a run. */
export type Batch = (totals: Totals) => void | Promise<void>;

/** In rounds. Six seconds are enough for the largest game to be optimised. */
const WARM_UP = 2;
const MOST_WARM_UP_SECONDS = 6;

/** The whole process's, so that collecting garbage on another thread counts, and waiting for a core does not. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function measure(playBatch: Batch, budget: number): Promise<Measurement> {
  const totals: Totals = { runs: 0, wins: 0, decisions: 0 };
  const start = cpuSeconds();
  let seconds = 0;
  while (seconds < budget) {
    await playBatch(totals);
    seconds = cpuSeconds() - start;
  }
  return { ...totals, seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 };
}

export async function compete(playBatch: Batch): Promise<void> {
  const budget = Number(process.argv[2]);
  if (!(budget > 0 && Number.isFinite(budget))) {
    console.error("usage: node CONTENDER.js SECONDS");
    process.exit(2);
  }
  allowMoreInlining();
  await measure(playBatch, Math.min(WARM_UP * budget, MOST_WARM_UP_SECONDS));
  console.log(JSON.stringify(await measure(playBatch, budget)));
}
