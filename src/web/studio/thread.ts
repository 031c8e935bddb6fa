import { type Remote, wrap } from "comlink";

/** Work was given up because its thread was stopped. */
export class Stopped extends Error {
  override readonly name = "Stopped";
}

/** A worker that can be stopped in the middle of a call, as it must be where a rule never ends. */
export class Thread<Api> {
  readonly #worker: Worker;
  readonly #remote: Remote<Api>;
  readonly #pending = new Set<(error: Error) => void>();
  #failure: Error | undefined;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#remote = wrap<Api>(worker);
    worker.addEventListener("error", ({ message }) => this.stop(new Error(message || "A worker did not load.")));
  }

  get ended(): boolean {
    return this.#failure !== undefined;
  }

  call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      ask(this.#remote)
        .then(resolve, reject)
        .finally(() => this.#pending.delete(reject));
    });
  }

  stop(failure: Error = new Stopped()): void {
    this.#failure ??= failure;
    this.#worker.terminate();
    for (const reject of this.#pending) reject(failure);
  }
}
