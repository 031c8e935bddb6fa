// How processes find each other's rooms: through Redis, or within the one process.
import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";

export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** False as soon as Redis has seen a process's connection close. Colyseus would take four seconds to find that out. */
  isAlive(process: string): Promise<boolean>;
}

/** Each process listens on a channel of its own, on which nothing is ever said. */
export const pulseOf = (process: string): string => `cardwright:alive:${process}`;

class CountingPresence extends RedisPresence {
  async listeners(channel: string): Promise<number> {
    const [, count] = await this.pub.pubsub("NUMSUB", channel);
    return Number(count);
  }
}

export function alone(): Cluster {
  return { presence: new LocalPresence(), driver: new LocalDriver(), isAlive: async () => true };
}

/** Rejects if Redis does not answer now. Later, commands wait for it to come back. */
export async function joinCluster(url: string, log: Logger): Promise<Cluster> {
  const probe = new Redis(url, { lazyConnect: true, retryStrategy: () => null, connectTimeout: 3000 });
  let cause: unknown;
  probe.on("error", (error) => {
    cause ??= error;
  });
  try {
    await probe.connect();
    await probe.ping();
  } catch (error) {
    throw cause ?? error;
  } finally {
    probe.disconnect();
  }

  const { host, port, username, password, db, tls, family, path } = probe.options;
  const options: RedisOptions = { host, port, username, password, db, tls, family, path, maxRetriesPerRequest: null };
  const cluster = { presence: new CountingPresence(options), driver: new RedisDriver(options) };
  // Colyseus keeps its clients to itself, and one with no listener prints its errors outside the log.
  for (const client of [...Object.values(cluster.presence), ...Object.values(cluster.driver)])
    if (typeof client?.ping === "function")
      client.on("error", (err: Error) => log.error({ err }, "Redis is out of reach"));
  return { ...cluster, isAlive: async (process) => (await cluster.presence.listeners(pulseOf(process))) > 0 };
}
