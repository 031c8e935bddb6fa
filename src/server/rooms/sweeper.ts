import { refusalFor } from "../refusals.ts";
import type { Services } from "../services.ts";
import type { Rooms } from "./rooms.ts";

const SWEEP_EVERY = 5000;
const PAGE = 50;
const MOST_WOKEN = 1000;
const PURGE_EVERY = 3600_000;
const UNSTARTED_LASTS = 30 * 24 * 3600_000;

/** Opens a room for each match whose bot or clock is due and has none. Returns the way to stop. */
export function startSweeping(services: Services, rooms: Rooms): () => void {
  const { store, clock, metrics } = services;
  let purgedAt = Number.NEGATIVE_INFINITY;
  let stopped = false;

  async function sweep(): Promise<void> {
    const now = clock.now();
    // A room that is open does its own work sooner than this.
    for (let woken = 0; woken < MOST_WOKEN && !stopped; woken += PAGE) {
      const due = await store.overdue(now - SWEEP_EVERY, PAGE, woken);
      await Promise.all(due.map((id) => rooms.wake(id).catch((error: unknown) => refusalFor(services, error, id))));
      if (due.length < PAGE) break;
    }
    if (stopped || now - purgedAt < PURGE_EVERY) return;
    await store.removeUnstarted(now - UNSTARTED_LASTS);
    purgedAt = now;
  }

  async function round(): Promise<void> {
    metrics.backlog.inc();
    await sweep().catch((error: unknown) => stopped || refusalFor(services, error));
    metrics.backlog.dec();
    if (!stopped) cancel = clock.after(SWEEP_EVERY, round);
  }

  let cancel = clock.after(SWEEP_EVERY, round);
  return () => {
    stopped = true;
    cancel();
  };
}
