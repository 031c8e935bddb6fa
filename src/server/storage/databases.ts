import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type DialectAdapter,
  Kysely,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  type SqliteStatement,
} from "kysely";
import pg from "pg";
import { migrate, type Tables } from "./migrations.ts";

export interface Database {
  readonly db: Kysely<Tables>;
  /** How many transactions may write at once. */
  readonly writers: number;
}

const CONNECT_WITHIN = 3000;
const ANSWER_WITHIN = 8000;

/** Kysely would migrate SQLite outside a transaction, and a crash half-way would leave a file that never opens. */
class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Sqlite extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new WholeMigrations();
  }
}

async function migrated(db: Kysely<Tables>, bytes: "blob" | "bytea"): Promise<Kysely<Tables>> {
  try {
    await migrate(db, bytes);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openSqlite(folder: string): Promise<Database> {
  // It holds the seed of every match under way.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A native module, which a server on PostgreSQL does without.
  const { default: Libsql } = await import("libsql");
  const file = new Libsql(join(folder, "cardwright.sqlite"));
  file.exec("pragma busy_timeout = 50; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const statement = statements.get(sql) ?? file.prepare<[readonly unknown[]]>(sql);
    statements.set(sql, statement);
    return statement;
  }
  const dialect = new Sqlite({ database: { prepare, close: (): void => void file.close() } });
  return { db: await migrated(new Kysely<Tables>({ dialect }), "blob"), writers: 1 };
}

export async function openPostgres(url: string): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_WITHIN,
    keepAlive: true,
    max: 10,
  });
  // A lost connection also fails the query that needs it, which is where it is dealt with.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const db = await migrated(new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }), "bytea");

  // A connection that hangs is closed. After a mere timeout it could come back in the middle of its transaction.
  const watchdogs = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) => {
    watchdogs.set(
      client,
      setTimeout(() => client instanceof pg.Client && client.end(), ANSWER_WITHIN),
    );
  });
  pool.on("release", (_, client) => clearTimeout(watchdogs.get(client)));
  return { db, writers: 6 };
}
