// The queue as a place to play simulations and studies.
import type * as z from "zod/mini";
import { type Batch, now, type Played, playRuns } from "../../batches.ts";
import { reportOn, type SimulationReport } from "../../report.ts";
import type { Runner } from "../../runner.ts";
import type { Workshop } from "../../studies/study.types.ts";
import type { QueueClient } from "./client.ts";
import { checked, ENTRY, PLAYED } from "./messages.ts";

const read = <Value>(schema: z.ZodMiniType<Value>, result: unknown): Value =>
  checked("a worker's reply", schema, result);

export async function simulateOn(
  client: QueueClient,
  runner: Runner,
  runs: number,
  onProgress?: (done: number) => void,
): Promise<SimulationReport> {
  const brief = { type: "sim", sources: runner.game.sources, setup: runner.setup };
  const player = {
    get lanes(): number {
      return client.lanes;
    },
    async play(batch: Batch): Promise<Played> {
      const { tally, startedAt, endedAt } = read(PLAYED, await client.play(brief, batch));
      // Another machine's clock can time a batch, but cannot say when it was.
      const arrival = now();
      return { tally, startedAt: arrival - (endedAt - startedAt), endedAt: arrival };
    },
  };
  return reportOn(runner, await playRuns(runs, player, onProgress));
}

export function workshopOn(client: QueueClient): Workshop {
  return {
    get lanes(): number {
      return client.lanes;
    },
    play: async ({ inquiry, ...runs }) => read(ENTRY, await client.play(inquiry, runs)),
  };
}
