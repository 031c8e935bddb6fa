// One command's use of the queue: it posts jobs, takes one reply to each, and watches that somebody is there to play them.
import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Lanes } from "../../lanes.ts";
import { promptly, QueueError, type RedisAddress } from "./connection.ts";
import { fromJson, hashOf, JOB_FORMAT, type JobData, type Member, REPLY } from "./messages.ts";
import { BEAT_MILLISECONDS, channelOf, jobIdOf, PREFIX, Store } from "./store.ts";

/** How many beats may find no worker. One that was started a moment ago, or is reconnecting, needs a few. */
const PATIENCE = 5;
const CLOSING_MILLISECONDS = 1000;

interface Pending {
  readonly data: JobData;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class QueueClient implements Lanes {
  lanes = 1;
  private readonly id = randomUUID();
  private readonly pending = new Map<string, Pending>();
  private readonly address: RedisAddress;
  private readonly build: string;
  private readonly connections: readonly Redis[];
  private readonly queue: Queue<JobData>;
  private readonly store: Store;
  private brief: { readonly value: object; readonly text: string; readonly hash: string } | undefined;
  private posted = 0;
  private hadWorkers = false;
  private lonelyBeats = 0;
  private timer: NodeJS.Timeout | undefined;
  private failure: Error | undefined;
  private closing: Promise<void> | undefined;

  static async open(address: RedisAddress, build: string): Promise<QueueClient> {
    const connection = await address.connect();
    const listener = await address.connect().catch((error: unknown) => {
      connection.disconnect();
      throw error;
    });
    const bullmq = await import("bullmq");
    const queue = new bullmq.Queue<JobData>(build, { connection, prefix: PREFIX, skipMetasUpdate: true });
    // A beat finds out about a lost connection, and a command about its own error.
    queue.on("error", () => undefined);
    const client = new QueueClient(address, build, [connection, listener], queue);
    listener.on("message", (_, text) => client.hear(text));
    await client.guard(promptly(listener.subscribe(channelOf(client.id))));
    await client.beat();
    return client;
  }

  private constructor(
    address: RedisAddress,
    build: string,
    connections: readonly [Redis, Redis],
    queue: Queue<JobData>,
  ) {
    this.address = address;
    this.build = build;
    this.connections = connections;
    this.queue = queue;
    this.store = new Store(connections[0], build);
  }

  /** A new brief takes the place of the last, so the jobs of that one must all have ended. */
  play(value: object, runs: Pick<JobData, "study" | "first" | "count">): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      if (this.closing) return;
      if (this.brief?.value !== value) {
        const text = JSON.stringify(value);
        this.brief = { value, text, hash: hashOf(text) };
        this.guard(this.store.putBrief(this.id, text));
      }
      const id = jobIdOf(this.id, this.posted++);
      const data: JobData = { format: JOB_FORMAT, brief: this.brief.hash, ...runs };
      this.pending.set(id, { data, resolve, reject });
      this.guard(this.post(id, data));
    });
  }

  /** Takes back what it has put in Redis. Jobs that are still open never settle. */
  close(): Promise<void> {
    this.closing ??= this.withdraw();
    return this.closing;
  }

  private async post(jobId: string, data: JobData): Promise<void> {
    await this.queue.add("play", data, { jobId, removeOnComplete: true, removeOnFail: true });
    await Promise.all([this.store.renewJob(jobId), this.store.tidy()]);
  }

  /** A job may be played twice, if its first worker seemed dead. Only the first reply finds it pending. */
  private hear(text: string): void {
    const reply = REPLY.safeParse(fromJson(text)).data;
    const job = reply && this.pending.get(reply.job);
    if (!job || this.closing) return;
    this.pending.delete(reply.job);
    if (reply.error === undefined) job.resolve(reply.result);
    else job.reject(new QueueError(`a worker could not play its batch: ${reply.error}`));
  }

  private async beat(): Promise<void> {
    await this.guard(promptly(this.renew()));
    if (!this.failure && !this.closing) this.timer = setTimeout(() => this.beat(), BEAT_MILLISECONDS);
  }

  /** Whatever Redis has lost is sent again: in a restart, or because a reply went unheard. */
  private async renew(): Promise<void> {
    this.count(await this.store.roster());
    if (this.brief && !(await this.store.renewBrief(this.id)) && !this.closing)
      await this.store.putBrief(this.id, this.brief.text);
    await Promise.all(
      [...this.pending].map(async ([id, { data }]) => {
        if (!(await this.store.renewJob(id)) && this.pending.has(id) && !this.closing) await this.post(id, data);
      }),
    );
    await this.store.tidy();
  }

  private count(roster: readonly Member[]): void {
    const threads = roster.reduce((sum, { build, threads }) => sum + (build === this.build ? threads : 0), 0);
    this.lanes = Math.max(1, threads);
    this.hadWorkers ||= threads > 0;
    this.lonelyBeats = threads > 0 ? 0 : this.lonelyBeats + 1;
    if (this.lonelyBeats > PATIENCE) this.fail(new QueueError(this.describeAbsence(roster)));
  }

  private describeAbsence(others: readonly Member[]): string {
    const queue = `the queue at ${this.address.shown}`;
    if (this.hadWorkers) return `the last worker has left ${queue}, so the work was not finished`;
    if (others.length === 0) return `no worker is on ${queue}; start one with "cardwright worker --queue URL"`;
    const builds = [...new Set(others.map(({ build }) => build))].join(" and ");
    return `the workers on ${queue} run Cardwright ${builds}, and this is ${this.build}; install the same on every machine`;
  }

  private async guard(step: Promise<unknown>): Promise<void> {
    try {
      await step;
    } catch (error) {
      const connected = this.connections.every(({ status }) => status === "ready");
      this.fail(this.address.failure(connected ? "cannot use" : "lost the connection to", error));
    }
  }

  private fail(error: QueueError): void {
    if (this.closing) return;
    this.failure ??= error;
    for (const { reject } of this.pending.values()) reject(this.failure);
  }

  private async withdraw(): Promise<void> {
    clearTimeout(this.timer);
    // A job that is being played cannot be removed. Its worker drops it on finding the brief gone.
    const removals = [this.store.removeBrief(this.id), ...[...this.pending.keys()].map((id) => this.queue.remove(id))];
    const cleared = Promise.all(removals).then(() => this.store.tidy());
    // If Redis is out of reach, it all expires.
    await promptly(cleared, CLOSING_MILLISECONDS).catch(() => undefined);
    for (const connection of this.connections) connection.disconnect();
  }
}
