/** Those who are told when something changes. */
export class Listeners {
  readonly #all = new Set<() => void>();

  /** Returns the way to stop, as `useSyncExternalStore` asks. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#all.add(listener);
    return () => this.#all.delete(listener);
  };

  notify(): void {
    for (const listener of [...this.#all]) listener();
  }
}
