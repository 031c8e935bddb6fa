// All that the server keeps. Every failure of the database leaves here as the refusal `unavailable`.
import { type Kysely, sql } from "kysely";
import { Refused } from "../../online/refused.ts";
import { type MatchRecord, type Move, readRecord } from "../matches/record.ts";
import type { Database } from "./databases.ts";
import type { Tables } from "./migrations.ts";
import { type Change, columnsOf, listPlayers, Writer } from "./writer.ts";

export interface StoredMatch {
  readonly record: MatchRecord;
  readonly revision: number;
  /** Empty if it has never had one. */
  readonly room: string;
}

export interface History {
  readonly checkpoint: Uint8Array;
  /** Those after the checkpoint. */
  readonly moves: readonly Move[];
}

function unavailable(cause: unknown): never {
  throw new Refused("unavailable", "the server cannot reach its database; try again in a moment", { cause });
}

export type Store = Pick<DatabaseStore, keyof DatabaseStore>;

export class DatabaseStore {
  readonly #db: Kysely<Tables>;
  readonly #writer: Writer;

  constructor(database: Database) {
    this.#db = database.db;
    this.#writer = new Writer(database);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.#db).catch(unavailable);
  }

  async addRules(hash: string, sources: string): Promise<void> {
    const insert = this.#db.insertInto("rules").values({ hash, sources });
    await insert
      .onConflict((conflict) => conflict.doNothing())
      .execute()
      .catch(unavailable);
  }

  async rules(hash: string): Promise<string | undefined> {
    const query = this.#db.selectFrom("rules").select("sources").where("hash", "=", hash);
    return (await query.executeTakeFirst().catch(unavailable))?.sources;
  }

  /** Does nothing if a quick match of its kind is waiting already. */
  async add(record: MatchRecord, now: number): Promise<void> {
    const add = async (db: Kysely<Tables>): Promise<void> => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("matches")
        .values({ id: record.id, revision: 0, room: "", ...columnsOf(record, now) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows) await listPlayers(db, record);
    };
    await this.#db.transaction().execute(add).catch(unavailable);
  }

  write(change: Change): Promise<boolean> {
    return this.#writer.write(change).catch(unavailable);
  }

  async match(id: string): Promise<StoredMatch> {
    const query = this.#db.selectFrom("matches").select(["record", "revision", "room"]).where("id", "=", id);
    const row = await query.executeTakeFirst().catch(unavailable);
    if (row === undefined) throw new Refused("noSuchMatch", "there is no such match");
    return { ...row, record: readRecord(row.record) };
  }

  async history({ id, moves: last }: MatchRecord): Promise<History> {
    const checkpoint = this.#db.selectFrom("checkpoints").selectAll().where("match", "=", id);
    const { state, moves: first } = await checkpoint.executeTakeFirstOrThrow().catch(unavailable);
    if (first > last) throw new Refused("unavailable", "the match has just moved on; try again");
    const rows = await this.#db
      .selectFrom("moves")
      .select("move")
      .where("match", "=", id)
      .where("number", ">", first)
      .where("number", "<=", last)
      .orderBy("number")
      .execute()
      .catch(unavailable);
    return { checkpoint: new Uint8Array(state), moves: rows.map(({ move }): Move => JSON.parse(move)) };
  }

  /** Hands a match to a room, unless another has taken it from `previous` first. */
  async claim(id: string, previous: string, room: string): Promise<boolean> {
    const update = this.#db.updateTable("matches").set({ room }).where("id", "=", id).where("room", "=", previous);
    return Number((await update.executeTakeFirstOrThrow().catch(unavailable)).numUpdatedRows) === 1;
  }

  async quickMatch(kind: string): Promise<string | undefined> {
    const query = this.#db.selectFrom("matches").select("id").where("quick", "=", kind);
    return (await query.executeTakeFirst().catch(unavailable))?.id;
  }

  /** The latest first. */
  async matchesOf(player: string, ended: boolean, most: number): Promise<MatchRecord[]> {
    const rows = await this.#db
      .selectFrom("players")
      .innerJoin("matches", "matches.id", "players.match")
      .select("record")
      .where("player", "=", player)
      .where("phase", ended ? "=" : "!=", "ended")
      .orderBy("changed_at", "desc")
      .limit(most)
      .execute()
      .catch(unavailable);
    return rows.map(({ record }) => readRecord(record));
  }

  async countUnfinished(): Promise<number> {
    const query = this.#db
      .selectFrom("matches")
      .select(({ fn }) => fn.countAll().as("count"))
      .where("phase", "in", ["waiting", "playing"]);
    return Number((await query.executeTakeFirstOrThrow().catch(unavailable)).count);
  }

  /** Matches whose bot or clock has needed a room since before this time, from the one that has waited longest. */
  async overdue(time: number, most: number, skipped: number): Promise<string[]> {
    const query = this.#db.selectFrom("matches").select("id").where("wake_at", "<", time).orderBy("wake_at");
    return (await query.limit(most).offset(skipped).execute().catch(unavailable)).map(({ id }) => id);
  }

  /** Removes the matches that never began, and have not changed since this time. */
  async removeUnstarted(time: number): Promise<void> {
    const old = this.#db.deleteFrom("matches").where("phase", "=", "waiting").where("changed_at", "<", time);
    await old.execute().catch(unavailable);
  }
}
