// Plays several studies side by side, in rounds, so that whenever it stops each has had its share.
import { keepBusy, type Lanes } from "../lanes.ts";
import { emptyLedger, type Ledger, mergeInto } from "./ledger.ts";
import type { Inquiry, Study, Task, Workshop } from "./study.types.ts";

export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  readonly secondsLeft: number | undefined;
}

export interface Effort {
  /** Without it, as many as fit in `seconds`. */
  readonly runs?: number | undefined;
  readonly seconds?: number | undefined;
  /** Stops the work early. What has been played is still returned. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Results {
  /** Asking for this many gives the same ledgers, unless the work was interrupted. */
  readonly runs: number;
  readonly interrupted: boolean;
  readonly seconds: number;
  ledgerOf(study: string): Ledger;
}

/** Long enough to hide the cost of a message, and short enough to stop soon when asked. */
const TASK_MILLISECONDS = 200;
const ROUND_MILLISECONDS = 2000;

interface Account {
  readonly study: Pick<Study, "id" | "share">;
  readonly ledger: Ledger;
  planned: number;
  milliseconds: number;
}

const costOf = ({ ledger, milliseconds }: Account): number =>
  ledger.runs === 0 ? TASK_MILLISECONDS : milliseconds / ledger.runs;
const dueAt = ({ study }: Account, runs: number): number => Math.round(runs * study.share);

class Schedule {
  readonly accounts: readonly Account[];
  readonly began = performance.now();
  /** The runs that have been planned. */
  runs = 0;
  private readonly effort: Effort;
  private readonly workshop: Lanes;

  constructor(studies: readonly Pick<Study, "id" | "share">[], effort: Effort, workshop: Lanes) {
    this.accounts = studies.map((study) => ({ study, ledger: emptyLedger(), planned: 0, milliseconds: 0 }));
    this.effort = effort;
    this.workshop = workshop;
  }

  /** The milliseconds still needed to reach some number of runs. */
  private timeTo(runs: number): number {
    return (
      this.accounts.reduce((sum, each) => sum + (dueAt(each, runs) - each.ledger.runs) * costOf(each), 0) /
      this.workshop.lanes
    );
  }

  private get timeLeft(): number {
    return (this.effort.seconds ?? 0) * 1000 - (performance.now() - this.began);
  }

  /** Returns false once the work is all planned. Two runs are the fewest that give an interval. */
  private planRound(): boolean {
    const { runs: wanted = Number.POSITIVE_INFINITY } = this.effort;
    const timed = this.effort.runs === undefined;
    if (this.runs >= wanted || (timed && this.runs >= 2 && this.timeTo(this.runs + 1) > this.timeLeft)) return false;
    const room = timed ? Math.min(ROUND_MILLISECONDS, this.timeLeft) : ROUND_MILLISECONDS;
    let more = Math.max(1, Math.min(this.runs, wanted - this.runs));
    while (more > 1 && this.timeTo(this.runs + more) > room) more = Math.floor(more / 2);
    this.runs += more;
    return true;
  }

  next(): [Account, Pick<Task, "first" | "count">] | undefined {
    do {
      const account = this.accounts.find((each) => each.planned < dueAt(each, this.runs));
      if (!account) continue;
      const first = account.planned;
      const count = Math.min(dueAt(account, this.runs) - first, Math.ceil(TASK_MILLISECONDS / costOf(account)));
      account.planned += count;
      return [account, { first, count }];
    } while (this.planRound());
    return undefined;
  }

  get progress(): Progress {
    const { runs } = this.effort;
    const left = Math.max(0, runs === undefined ? this.timeLeft : this.timeTo(runs));
    const spent = performance.now() - this.began;
    const measured = runs === undefined || this.accounts.every(({ ledger }) => ledger.runs > 0);
    return { done: measured ? spent / (spent + left) : 0, secondsLeft: measured ? left / 1000 : undefined };
  }
}

export async function playStudies(
  workshop: Workshop,
  inquiry: Inquiry,
  studies: readonly Pick<Study, "id" | "share">[],
  effort: Effort,
): Promise<Results> {
  const schedule = new Schedule(studies, effort, workshop);
  let interrupted = false;
  async function play(account: Account, batch: Pick<Task, "first" | "count">): Promise<void> {
    const { ledger, milliseconds } = await workshop.play({ inquiry, study: account.study.id, ...batch });
    mergeInto(account.ledger, ledger);
    account.milliseconds += milliseconds;
    effort.onProgress?.(schedule.progress);
  }
  function playNext(): Promise<void> | undefined {
    const next = schedule.next();
    interrupted = next !== undefined && effort.signal?.aborted === true;
    return next === undefined || interrupted ? undefined : play(...next);
  }
  if (studies.length > 0) await keepBusy(workshop, playNext);
  return {
    runs: schedule.runs,
    interrupted,
    seconds: (performance.now() - schedule.began) / 1000,
    ledgerOf: (id) => schedule.accounts.find(({ study }) => study.id === id)?.ledger ?? emptyLedger(),
  };
}
