// Changes to matches. Those that arrive together share a transaction, and so one wait for the disk.
import type { Kysely } from "kysely";
import { type MatchRecord, type Move, playersOf, wakeTime } from "../matches/record.ts";
import type { Database } from "./databases.ts";
import type { Tables } from "./migrations.ts";

export interface Change {
  readonly record: MatchRecord;
  /** The one that this change follows. */
  readonly revision: number;
  readonly room: string;
  readonly now: number;
  readonly move?: Move | undefined;
  readonly checkpoint?: Uint8Array | undefined;
  /** Its phase or its players have changed. */
  readonly reseated?: boolean | undefined;
}

interface Waiting {
  readonly change: Change;
  resolve(taken: boolean): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 100;
/** Milliseconds from one transaction to the next. A commit costs far more than a change, so a busy server lets them gather. */
const LEAST_GAP = 10;

export function columnsOf(record: MatchRecord, now: number): Omit<Tables["matches"], "id" | "revision" | "room"> {
  return {
    record: JSON.stringify(record),
    phase: record.phase,
    changed_at: now,
    wake_at: wakeTime(record, now) ?? null,
    quick: (record.phase === "waiting" && record.quick) || null,
  };
}

export async function listPlayers(db: Kysely<Tables>, record: MatchRecord): Promise<void> {
  await db.deleteFrom("players").where("match", "=", record.id).execute();
  for (const player of playersOf(record)) await db.insertInto("players").values({ match: record.id, player }).execute();
}

async function apply(db: Kysely<Tables>, change: Change): Promise<boolean> {
  const { record, revision, room, now, move, checkpoint: state } = change;
  const { id: match, moves } = record;
  const { phase, quick, ...columns } = columnsOf(record, now);
  const { numUpdatedRows } = await db
    .updateTable("matches")
    // SQLite writes a column's index even where its value stays.
    .set({ ...columns, ...(change.reseated && { phase, quick }), revision: revision + 1 })
    .where("id", "=", match)
    .where("revision", "=", revision)
    .where("room", "=", room)
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) === 0) return false;
  if (move)
    await db
      .insertInto("moves")
      .values({ match, number: moves, move: JSON.stringify(move) })
      .execute();
  if (state)
    await db
      .insertInto("checkpoints")
      .values({ match, moves, state })
      .onConflict((conflict) =>
        conflict.column("match").doUpdateSet(({ ref }) => ({ moves, state: ref("excluded.state") })),
      )
      .execute();
  if (change.reseated) await listPlayers(db, record);
  return true;
}

export class Writer {
  readonly #db: Kysely<Tables>;
  readonly #waiting: Waiting[] = [];
  #idleWriters: number;
  #lastBegun = 0;
  /** A match that is alone has nobody to wait for. */
  #lastMatch: string | undefined;

  constructor({ db, writers }: Database) {
    this.#db = db;
    this.#idleWriters = writers;
  }

  /** False if the match has changed since that revision, or has moved to another room. */
  write(change: Change): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ change, resolve, reject }) > 1) return;
      const wait = change.record.id === this.#lastMatch ? 0 : this.#lastBegun + LEAST_GAP - performance.now();
      if (wait > 0) setTimeout(() => this.#drain(), wait);
      else setImmediate(() => this.#drain());
    });
  }

  async #drain(): Promise<void> {
    if (this.#idleWriters === 0) return;
    this.#idleWriters--;
    while (this.#waiting.length > 0) await this.#flush(this.#waiting.splice(0, LARGEST_BATCH));
    this.#idleWriters++;
  }

  async #flush(batch: readonly Waiting[]): Promise<void> {
    const taken: boolean[] = [];
    this.#lastBegun = performance.now();
    this.#lastMatch = batch.length === 1 ? batch[0]?.change.record.id : undefined;
    try {
      await this.#db.transaction().execute(async (transaction) => {
        for (const { change } of batch) taken.push(await apply(transaction, change));
      });
      for (const [index, { resolve }] of batch.entries()) resolve(taken[index] === true);
    } catch (error) {
      // Those behind would each wait as long again.
      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
    }
  }
}
