import type { Remote } from "comlink";
import { emptyLedger } from "../../../lab/studies/ledger.ts";
import { type Effort, type Progress, playStudies, type Results } from "../../../lab/studies/schedule.ts";
import type { Inquiry, Study, Workshop } from "../../../lab/studies/study.types.ts";
import { Stopped, Thread } from "../thread.ts";
import type { LabWorker } from "./lab-worker.ts";

/** Each compiles the game and holds a state of its own. */
const MOST_WORKERS = 8;

/** The workers of one job. */
export class Crew {
  readonly #threads = new Set<Thread<LabWorker>>();
  #idle: Thread<LabWorker>[] = [];
  #dismissed = false;
  readonly #stopper = new AbortController();
  readonly #onProgress: (progress: Progress) => void;

  constructor(onProgress: (progress: Progress) => void) {
    this.#onProgress = onProgress;
  }

  async call<Result>(ask: (worker: Remote<LabWorker>, site: string) => Promise<Result>): Promise<Result> {
    if (this.#dismissed) throw new Stopped();
    const thread =
      this.#idle.pop() ?? new Thread(new Worker(new URL("./lab-worker.ts", import.meta.url), { type: "module" }));
    this.#threads.add(thread);
    const result = await thread.call((worker) => ask(worker, document.baseURI));
    if (!thread.ended) this.#idle.push(thread);
    return result;
  }

  /** Throws `Stopped` only if it was stopped before any run had ended. */
  async play(inquiry: Inquiry, studies: readonly Pick<Study, "id" | "share">[], effort: Effort): Promise<Results> {
    const { signal } = this.#stopper;
    const workshop: Workshop = {
      lanes: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1),
      play: (task) =>
        this.call((worker, site) => worker.play(task, site)).catch((error: unknown) => {
          if (!(error instanceof Stopped)) throw error;
          return { ledger: emptyLedger(), milliseconds: 0 };
        }),
    };
    const results = await playStudies(workshop, inquiry, studies, { ...effort, signal, onProgress: this.#onProgress });
    if (this.#dismissed || studies.every(({ id }) => results.ledgerOf(id).runs === 0)) throw new Stopped();
    return { ...results, interrupted: signal.aborted };
  }

  /** Ends the workers at once, even in a match that never ends. What has been played can still be reported. */
  stop(): void {
    this.#stopper.abort();
    for (const thread of this.#threads) thread.stop();
    this.#threads.clear();
    this.#idle = [];
  }

  dismiss(): void {
    this.#dismissed = true;
    this.stop();
  }
}
