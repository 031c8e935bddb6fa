/** Plays several things at once: on threads, or on other machines. */
export interface Lanes {
  /** How many it takes at once, which is at least one. It changes as machines come and go. */
  readonly lanes: number;
}

/**
 * Keeps a piece of work in every lane, until `start` has no more and all have ended. The lanes are counted again
 * whenever a piece ends. After a failure it starts nothing more.
 */
export function keepBusy(place: Lanes, start: () => Promise<void> | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    let busy = 0;
    let more = true;
    function fail(error: unknown): void {
      more = false;
      reject(error);
    }
    function release(): void {
      busy--;
      fill();
    }
    function fill(): void {
      while (more && busy < place.lanes) {
        const work = start();
        more = work !== undefined;
        if (more) busy++;
        work?.then(release, fail).catch(fail);
      }
      if (busy === 0) resolve();
    }
    fill();
  });
}
