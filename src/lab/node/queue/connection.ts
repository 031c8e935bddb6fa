// Reaching Redis, and saying why that failed without giving away a password.
import type { Redis } from "ioredis";
import { OptionError } from "../../../engine/index.ts";

/** Redis or the workers let the work down. The message is ready for a user. */
export class QueueError extends Error {
  override readonly name = "QueueError";
}

export const RETRY_MILLISECONDS = 250;
const ANSWER_MILLISECONDS = 5000;
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED/, "nothing is listening there"],
  [/^(ENOTFOUND|EAI_AGAIN)/, "there is no such host"],
  [/WRONGPASS/, "the user or the password is wrong"],
  [/NOAUTH/, "it needs a password, as in redis://:PASSWORD@host"],
  [/Protocol error/, "what answers there is not Redis"],
];

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A connection that is down keeps its commands until it is back, so only a time limit ends the wait for one. */
export function promptly<Result>(work: Promise<Result>, milliseconds: number = ANSWER_MILLISECONDS): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${milliseconds / 1000} s`)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function parseUrl(text: string): { url: URL; username: string; password: string } | undefined {
  try {
    const url = new URL(text);
    // A password with a bare "/", "?" or "#" would otherwise pass for a host and a path, and be shown.
    const plain =
      /^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname + url.search + url.hash);
    return plain
      ? { url, username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) }
      : undefined;
  } catch {
    return undefined;
  }
}

export class RedisAddress {
  /** The URL without its user and password. */
  readonly shown: string;
  readonly #url: URL;
  readonly #username: string;
  readonly #password: string;

  constructor(text: string) {
    const parsed = parseUrl(text);
    if (!parsed)
      throw new OptionError(
        "--queue takes a URL like redis://host:6379 or rediss://user:password@host:6379/0, with any symbol in the password percent-encoded",
      );
    const { url, username, password } = parsed;
    this.#url = url;
    this.#username = username;
    this.#password = password;
    this.shown = `${url.protocol}//${url.host}${url.pathname}`;
  }

  /** Words an error as "WHAT Redis at ADDRESS: CAUSE". */
  failure(what: string, error: unknown): QueueError {
    const message = messageOf(error);
    const code = error instanceof Error && "code" in error ? error.code : "";
    const known = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
    // Redis quotes the arguments of a command that it does not know.
    const cause = known ?? (this.#password ? message.replaceAll(this.#password, "***") : message);
    return new QueueError(`${what} Redis at ${this.shown}: ${cause}`);
  }

  /** Fails if Redis is not there now. From then on, the connection comes back by itself whenever it drops. */
  async connect(): Promise<Redis> {
    const ioredis = await import("ioredis");
    const { protocol, hostname, port, pathname } = this.#url;
    const redis = new ioredis.Redis({
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: this.#username,
      password: this.#password,
      tls: protocol === "rediss:" ? {} : undefined,
      retryStrategy: () => RETRY_MILLISECONDS,
      maxRetriesPerRequest: null,
      disconnectTimeout: RETRY_MILLISECONDS,
    });
    try {
      // The listener stays, since ioredis prints an error that nobody hears.
      await promptly(new Promise((resolve, reject) => redis.once("ready", resolve).on("error", reject)));
      return redis;
    } catch (error) {
      redis.disconnect();
      throw this.failure("cannot reach", error);
    }
  }
}
