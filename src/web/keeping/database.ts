import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** What is stored is from a later release than this page, which must leave it alone. */
export class LaterRelease extends Error {
  override readonly name = "LaterRelease";

  constructor() {
    super("a newer version of Cardwright has saved here, and what it saved is left as it is");
  }
}

/**
 * The way to an IndexedDB database, which is opened when it is first needed. A new version adds a step to `upgrade`,
 * and never edits an earlier one.
 */
export function defineDatabase<Stores extends DBSchema>(
  name: string,
  version: number,
  upgrade: (db: IDBPDatabase<Stores>, from: number) => void,
): () => Promise<IDBPDatabase<Stores>> {
  let opened: Promise<IDBPDatabase<Stores>> | undefined;
  // A tab with a later version waits for this one to let go.
  function blocking(): void {
    opened?.then((db) => db.close());
    opened = undefined;
  }
  return async () => {
    opened ??= openDB<Stores>(name, version, { upgrade, blocking }).catch((error: unknown) => {
      throw error instanceof DOMException && error.name === "VersionError" ? new LaterRelease() : error;
    });
    return opened;
  };
}
