// What a queue keeps in Redis. Every key expires unless somebody alive renews it, so a crash leaves nothing for long.
import type { Redis } from "ioredis";
import { fromJson, MEMBER, type Member } from "./messages.ts";

export const PREFIX = "cardwright";
/** How often clients and workers show that they are alive. */
export const BEAT_MILLISECONDS = 500;
/** A worker that is silent for this long has lost its place in the roster, and its jobs. */
export const LEASE_MILLISECONDS = 4000;
const KEEP_MILLISECONDS = 60_000;

/** The workers of every build, each scored by the end of its lease. */
const ROSTER = `${PREFIX}:workers`;
/** BullMQ's own keys, in the order that TIDY counts on. */
const QUEUE_KEYS = ["wait", "active", "events", "meta", "id", "marker", "stalled"];

/** Leases go by Redis's clock, since those of the machines may differ. */
const READ_CLOCK = `
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)`;
const LIST = `${READ_CLOCK}
return redis.call("ZRANGE", KEYS[1], 0, -1)`;
const ENLIST = `${READ_CLOCK}
redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])
redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

/**
 * BullMQ makes its keys again when it needs them, so an empty queue needs none, and nobody reads its events. But even an
 * idle worker would make `meta` again, to last for ever, so while there is one it is kept here.
 */
const TIDY = `
local roster, wait, active, events, meta = unpack(KEYS)
redis.call("DEL", events)
if redis.call("EXISTS", wait, active) == 0 then redis.call("DEL", unpack(KEYS, 2)) end
if redis.call("EXISTS", roster) == 1 then redis.call("HSET", meta, "opts.maxLenEvents", 100) end
for index = 2, #KEYS do redis.call("PEXPIRE", KEYS[index], ARGV[1]) end`;

/** A job's id names its client, so that even a malformed job can be answered. */
export const jobIdOf = (client: string, serial: number): string => `${client}_${serial}`;
export const clientOf = (jobId: string): string => jobId.split("_")[0] ?? "";
/** Replies are published, and never stored. */
export const channelOf = (client: string): string => `${PREFIX}:replies:${client}`;
/** A client has one brief at a time. Once that is gone, nobody wants its jobs. */
const briefKey = (client: string): string => `${PREFIX}:brief:${client}`;

export class Store {
  private readonly redis: Redis;
  private readonly queue: string;

  /** Each build has a queue of its own name, so a job never meets an engine that might play it differently. */
  constructor(redis: Redis, build: string) {
    this.redis = redis;
    this.queue = `${PREFIX}:${build}`;
  }

  async enlist(member: Member): Promise<void> {
    await this.redis.eval(ENLIST, 1, ROSTER, JSON.stringify(member), LEASE_MILLISECONDS);
  }

  async discharge(member: Member): Promise<void> {
    await this.redis.zrem(ROSTER, JSON.stringify(member));
  }

  async roster(): Promise<Member[]> {
    const lines = await this.redis.eval(LIST, 1, ROSTER);
    return Array.isArray(lines) ? lines.flatMap((line) => MEMBER.safeParse(fromJson(line)).data ?? []) : [];
  }

  async putBrief(client: string, text: string): Promise<void> {
    await this.redis.set(briefKey(client), text, "PX", KEEP_MILLISECONDS);
  }

  readBrief(client: string): Promise<string | null> {
    return this.redis.get(briefKey(client));
  }

  async hasBrief(client: string): Promise<boolean> {
    return (await this.redis.exists(briefKey(client))) === 1;
  }

  async removeBrief(client: string): Promise<void> {
    await this.redis.del(briefKey(client));
  }

  /** False if it is gone. */
  async renewBrief(client: string): Promise<boolean> {
    return (await this.redis.pexpire(briefKey(client), KEEP_MILLISECONDS)) === 1;
  }

  /** False if it is gone. */
  async renewJob(id: string): Promise<boolean> {
    return (await this.redis.pexpire(`${this.queue}:${id}`, KEEP_MILLISECONDS)) === 1;
  }

  /** Renews the queue's own keys, or removes them if it holds no job. */
  async tidy(): Promise<void> {
    const keys = [ROSTER, ...QUEUE_KEYS.map((key) => `${this.queue}:${key}`)];
    await this.redis.eval(TIDY, keys.length, ...keys, KEEP_MILLISECONDS);
  }
}
