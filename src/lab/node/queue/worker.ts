// Takes jobs from the queue and has threads play them. This thread only talks to Redis, so a long batch never costs a lease.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Job, JobJson } from "bullmq";
import { Piscina } from "piscina";
import { allowMoreInlining } from "../inlining.ts";
import { messageOf, promptly, RETRY_MILLISECONDS, type RedisAddress } from "./connection.ts";
import { checked, fromJson, hashOf, JOB, type Member, type Reply } from "./messages.ts";
import type { Assignment } from "./play-job.ts";
import { Recent } from "./recent.ts";
import { BEAT_MILLISECONDS, channelOf, clientOf, LEASE_MILLISECONDS, PREFIX, Store } from "./store.ts";

export interface WorkerSettings {
  readonly address: RedisAddress;
  readonly build: string;
  readonly threads: number;
  /** The path of a built file whose default export plays an `Assignment`. Its `workerData` is the build. */
  readonly threadFile: string;
  /** On this, it hands back the jobs that it is playing, and leaves. */
  readonly stop: AbortSignal;
  onReady(): void;
  onNews(text: string): void;
}

const CLOSING_MILLISECONDS = 2000;
/** Trouble that lasts fails every beat, and would fill a log. */
const WARNING_MILLISECONDS = 30_000;
const BULLMQ_SETTINGS = {
  prefix: PREFIX,
  lockDuration: LEASE_MILLISECONDS,
  lockRenewTime: LEASE_MILLISECONDS / 4,
  // Its own check makes a key that never expires, so a beat does the check, and tidies after it.
  skipStalledCheck: true,
  stalledInterval: BEAT_MILLISECONDS / 2,
  // A job that has lost more workers than this may be what kills them.
  maxStalledCount: 5,
  runRetryDelay: RETRY_MILLISECONDS,
  removeOnComplete: { count: 0 },
  removeOnFail: { count: 0 },
};

/** Works until it is told to stop. Throws only if Redis cannot be used at the start. */
export async function work(settings: WorkerSettings): Promise<void> {
  const { address, build, threads, threadFile, stop, onReady, onNews } = settings;
  const connection = await address.connect();
  const { Worker, WaitingError } = await import("bullmq");
  const store = new Store(connection, build);
  const member: Member = { id: randomUUID(), build, threads };
  await promptly(Promise.all([store.enlist(member), store.tidy()])).catch((error: unknown) => {
    connection.disconnect();
    throw address.failure("cannot use", error);
  });

  allowMoreInlining();
  const pool = new Piscina<Assignment, unknown>({
    filename: threadFile,
    workerData: build,
    minThreads: threads,
    maxThreads: threads,
  });
  const briefs = new Recent<string>();
  /** The client of each job that is being played, by the means to stop that job. */
  const playing = new Map<AbortController, string>();
  let quietUntil = 0;

  function reportTrouble(error: unknown): void {
    // A lost connection is told once, and not by each command that it fails.
    if (connection.status !== "ready" || stop.aborted || performance.now() < quietUntil) return;
    quietUntil = performance.now() + WARNING_MILLISECONDS;
    onNews(`warning: ${address.failure("trouble with", error).message}`);
  }

  async function reply(message: Reply): Promise<void> {
    await connection.publish(channelOf(clientOf(message.job)), JSON.stringify(message));
  }

  /** Undefined if the client has left, or has gone on to another brief. */
  async function briefTextOf(client: string, hash: string): Promise<string | undefined> {
    const known = briefs.get(hash);
    if (known !== undefined) return known;
    const text = await store.readBrief(client);
    return text !== null && hashOf(text) === hash ? briefs.keep(hash, text) : undefined;
  }

  async function play(queued: Job<unknown>, token?: string): Promise<void> {
    const { id = "" } = queued;
    const job = checked("the job", JOB, queued.data);
    const stopper = new AbortController();
    playing.set(stopper, clientOf(id));
    try {
      const briefText = await briefTextOf(clientOf(id), job.brief);
      if (briefText === undefined) return;
      stop.throwIfAborted();
      // The reply goes out before the job is done with, so a crash between the two repeats it and never loses it.
      await reply({ job: id, result: await pool.run({ job, briefText }, { signal: stopper.signal }) });
    } catch (error) {
      if (stop.aborted) {
        await queued.moveToWait(token);
        throw new WaitingError();
      }
      if (!stopper.signal.aborted) throw error;
    } finally {
      playing.delete(stopper);
    }
  }

  async function beat(): Promise<void> {
    await Promise.all([
      store.enlist(member),
      taker.reclaimStalled().then(() => store.tidy()),
      ...[...playing].map(async ([stopper, client]) => {
        if (!(await store.hasBrief(client))) stopper.abort();
      }),
    ]);
  }

  class Taker extends Worker<unknown> {
    /** BullMQ can neither run nor fail a job whose data is not JSON, and would take it again for ever. */
    protected override createJob(json: JobJson, id: string): Job<unknown> {
      return super.createJob(fromJson(json.data) === undefined ? { ...json, data: "null" } : json, id);
    }

    async reclaimStalled(): Promise<void> {
      await this.backend.moveStalledJobsToWait();
    }
  }

  const taker = new Taker(build, play, { ...BULLMQ_SETTINGS, connection, concurrency: threads });
  taker.on("error", reportTrouble);
  taker.on("failed", (job, { message }) => {
    onNews(`A job failed: ${message}`);
    reply({ job: job?.id ?? "", error: message }).catch(reportTrouble);
  });
  pool.on("error", (error) => onNews(`A thread failed: ${messageOf(error)}`));
  connection.on("ready", () => onNews(`Redis at ${address.shown} is back.`));
  const tellLoss = (): void => {
    onNews(`Lost the connection to Redis at ${address.shown}. Trying again until it is back.`);
    connection.once("ready", () => connection.once("reconnecting", tellLoss));
  };
  connection.once("reconnecting", tellLoss);
  onReady();

  let beating = false;
  const timer = setInterval(async () => {
    if (beating) return;
    beating = true;
    await beat().catch(reportTrouble);
    beating = false;
  }, BEAT_MILLISECONDS);
  if (!stop.aborted) await once(stop, "abort");

  clearInterval(timer);
  const left = Promise.all([store.discharge(member), taker.close()]).then(() => store.tidy());
  for (const stopper of playing.keys()) stopper.abort();
  // If Redis is out of reach, the leases run out instead.
  await promptly(left, CLOSING_MILLISECONDS).catch(() => undefined);
  connection.disconnect();
  await pool.destroy();
}
