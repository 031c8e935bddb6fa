// The database's tables. A later version adds to the migrations, and never edits an earlier one.
import { type CreateTableBuilder, type Kysely, type MigrationProvider, Migrator } from "kysely";
import type { Phase } from "../../online/answers.types.ts";

export interface Tables {
  /** A game's text, once for all the matches that began under it. */
  rules: { hash: string; sources: string };
  /** The columns after `record` repeat parts of it, to be searched. Times are milliseconds since 1970. */
  matches: {
    id: string;
    /** Counts the changes. A write that does not know the latest is refused. */
    revision: number;
    /** The only room that may change it. */
    room: string;
    record: string;
    phase: Phase;
    changed_at: number;
    /** When a bot or a clock next needs a room. */
    wake_at: number | null;
    /** Unique, so that all who ask for one kind of quick match meet in the same. */
    quick: string | null;
  };
  players: { player: string; match: string };
  moves: { match: string; number: number; move: string };
  /** Gzipped JSON of the state after that many moves. */
  checkpoints: { match: string; moves: number; state: Uint8Array };
}

type Migrations = Awaited<ReturnType<MigrationProvider["getMigrations"]>>;

function migrations(bytes: "blob" | "bytea"): Migrations {
  return {
    "0001-matches": {
      async up({ schema }: Kysely<unknown>): Promise<void> {
        const table = (name: string): CreateTableBuilder<string> => schema.createTable(name);
        const ofMatch = (name: string): CreateTableBuilder<string, "match"> =>
          table(name).addColumn("match", "text", (it) => it.notNull().references("matches.id").onDelete("cascade"));
        const steps = [
          table("rules")
            .addColumn("hash", "text", (it) => it.primaryKey())
            .addColumn("sources", "text", (it) => it.notNull()),
          table("matches")
            .addColumn("id", "text", (it) => it.primaryKey())
            .addColumn("revision", "integer", (it) => it.notNull())
            .addColumn("room", "text", (it) => it.notNull())
            .addColumn("record", "text", (it) => it.notNull())
            .addColumn("phase", "text", (it) => it.notNull())
            .addColumn("changed_at", "double precision", (it) => it.notNull())
            .addColumn("wake_at", "double precision")
            .addColumn("quick", "text", (it) => it.unique()),
          schema.createIndex("matches_by_phase").on("matches").column("phase"),
          schema.createIndex("matches_by_wake").on("matches").column("wake_at"),
          ofMatch("players")
            .addColumn("player", "text", (it) => it.notNull())
            .addPrimaryKeyConstraint("players_key", ["match", "player"]),
          schema.createIndex("players_by_player").on("players").column("player"),
          ofMatch("moves")
            .addColumn("number", "integer", (it) => it.notNull())
            .addColumn("move", "text", (it) => it.notNull())
            .addPrimaryKeyConstraint("moves_key", ["match", "number"]),
          ofMatch("checkpoints")
            .addColumn("moves", "integer", (it) => it.notNull())
            .addColumn("state", bytes, (it) => it.notNull())
            .addPrimaryKeyConstraint("checkpoints_key", ["match"]),
        ];
        for (const step of steps) await step.execute();
      },
    },
  };
}

/** Whole or not at all, and one process at a time. */
export async function migrate(db: Kysely<Tables>, bytes: "blob" | "bytea"): Promise<void> {
  const provider = { getMigrations: async (): Promise<Migrations> => migrations(bytes) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  const isNewer = /previously executed .* is missing/.test(String(error));
  throw isNewer ? new Error("it was made by a newer version of Cardwright") : error;
}
