import type { Sources } from "../lang/declarations.ts";
import type { Clock } from "./clock.ts";
import type { Limits } from "./limits.ts";

export interface HostedGame {
  readonly id: string;
  /** Where its pictures are. */
  readonly folder: string;
  readonly sources: Sources;
  /** It has seats for two or more. */
  readonly online: boolean;
}

export interface ServerOptions {
  readonly games: readonly HostedGame[];
  /** The built table. */
  readonly webRoot: string;
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The folder for SQLite, where there is no `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string | undefined;
  readonly redisUrl?: string | undefined;
  /** Where browsers reach this process and no other. Default, with Redis: its host and port. */
  readonly publicAddress?: string | undefined;
  readonly proxies?: number | undefined;
  readonly limits?: Partial<Limits> | undefined;
  readonly logLevel?: string | undefined;
  readonly clock?: Clock;
  readonly newSeed?: () => string;
}

export interface RunningServer {
  readonly url: string;
  /** Finishes the moves in hand, stores each match's state, and lets go of everything. */
  close(): Promise<void>;
  /** Logs an error that nothing caught. */
  report(error: unknown): void;
}
