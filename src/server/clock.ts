/** All the time that matches go by, so that a test can stand in for it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns the way to cancel. */
  after(milliseconds: number, work: () => void): () => void;
}

export const realClock: Clock = {
  now: Date.now,
  after(milliseconds: number, work: () => void): () => void {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Rejects with `late()` if the work takes too long. The work itself goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>, late: () => Error): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
