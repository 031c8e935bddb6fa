import type { Logger } from "pino";
import type { Bots } from "./bots/pool.ts";
import type { Clock } from "./clock.ts";
import type { Limits } from "./limits.ts";
import type { Rulebook } from "./matches/rulebook.ts";
import type { Metrics } from "./metrics.ts";
import type { Store } from "./storage/store.ts";

/** What the parts of one server share. */
export interface Services {
  readonly store: Store;
  readonly rulebook: Rulebook;
  readonly bots: Bots;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics: Metrics;
  newSeed(): string;
  isStrained(): boolean;
}
