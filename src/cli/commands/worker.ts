import type { Command } from "commander";
import { formatCount } from "../../lab/format.ts";
import { RedisAddress } from "../../lab/node/queue/connection.ts";
import { work } from "../../lab/node/queue/worker.ts";
import { examples } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";
import { STOP_SIGNALS } from "../signals.ts";
import { thisBuild, threadFile } from "../simulation/build.ts";
import { workersOption } from "../simulation/options.ts";
import { rethrowForUser } from "../simulation/queue.ts";

interface WorkerOptions extends OutputOptions {
  readonly queue: string;
  readonly workers: number;
}

async function runWorker(options: WorkerOptions): Promise<void> {
  const address = new RedisAddress(options.queue);
  const { workers: threads } = options;
  const build = thisBuild();
  const stopper = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stopper.abort());
  function onReady(): void {
    printResult(
      options,
      { ok: true, queue: address.shown, workers: threads, build },
      `Cardwright ${build} is taking jobs from ${address.shown}, on ${formatCount(threads, "thread")}.`,
    );
    tell("Press Ctrl+C to stop.");
  }
  await work({ address, build, threads, threadFile: threadFile(), stop: stopper.signal, onReady, onNews: tell }).catch(
    rethrowForUser,
  );
  // While Redis is down, BullMQ's own connection cannot be closed, and would keep the process alive.
  process.exit();
}

export function addWorker(program: Command): void {
  program
    .command("worker")
    .description("play matches for the commands that are given the same --queue, on any machine")
    .requiredOption("--queue <url>", "a Redis URL")
    .addOption(workersOption())
    .addHelpText("after", examples("worker --queue redis://localhost:6379"))
    .action(runWorker);
}
