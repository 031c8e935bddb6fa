import type { Sources } from "../../lang/declarations.ts";
import type { Batch } from "../batches.ts";
import type { Lanes } from "../lanes.ts";
import type { Setup } from "../runner.ts";
import type { Ledger } from "./ledger.ts";

/** One question, answered by many runs. A run depends on its number alone, and may play several matches. */
export interface Study {
  readonly id: string;
  /** How many runs it gets for each run that is asked for. */
  readonly share: number;
  play(run: number, ledger: Ledger): void;
}

export interface Version {
  readonly sources: Sources;
  readonly setup: Setup;
}

export interface BalanceVersion extends Version {
  /** The only cards to try. Default: all of them. */
  readonly cards?: readonly string[];
}

/** All that a worker needs to make the same studies. It is plain JSON. */
export type Inquiry =
  ({ readonly type: "balance" } & BalanceVersion) | { readonly type: "compare"; readonly versions: readonly Version[] };

export interface Task extends Batch {
  readonly inquiry: Inquiry;
  readonly study: string;
}

/** What came of a task. */
export interface Entry {
  readonly ledger: Ledger;
  /** Without start-up and compilation. */
  readonly milliseconds: number;
}

/** Where tasks are played: this thread, a pool of threads, or other machines. */
export interface Workshop extends Lanes {
  play(task: Task): Promise<Entry>;
}
