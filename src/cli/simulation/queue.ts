// What the commands that use a queue share.
import { QueueClient } from "../../lab/node/queue/client.ts";
import { QueueError, RedisAddress } from "../../lab/node/queue/connection.ts";
import { CommandError } from "../failure.ts";
import { STOP_SIGNALS } from "../signals.ts";
import { thisBuild } from "./build.ts";

export function rethrowForUser(error: unknown): never {
  throw error instanceof QueueError ? new CommandError(error.message) : error;
}

/** Lends a queue to some work. A signal that would end the command waits until its jobs are taken back. */
export async function withQueue<Result>(url: string, work: (client: QueueClient) => Promise<Result>): Promise<Result> {
  const client = await QueueClient.open(new RedisAddress(url), thisBuild()).catch(rethrowForUser);
  async function close(): Promise<void> {
    await client.close();
    for (const signal of STOP_SIGNALS) process.off(signal, leave);
  }
  async function leave(signal: NodeJS.Signals): Promise<void> {
    // The work has its own answer to this signal, such as to report what is done.
    if (process.listenerCount(signal) > 1) return;
    await close();
    process.kill(process.pid, signal);
  }
  // First in line, so that it still counts a listener that hears only once.
  for (const signal of STOP_SIGNALS) process.prependListener(signal, leave);
  return work(client).catch(rethrowForUser).finally(close);
}
