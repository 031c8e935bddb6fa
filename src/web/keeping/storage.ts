// What the browser keeps of each game. Every function here rejects when storage fails.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Summary } from "../match/summary.ts";

export interface PastMatch extends Summary {
  readonly game: string;
  readonly seed: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
}

export interface DamagedSave {
  readonly game: string;
  readonly save: string;
  readonly foundAt: number;
}

interface Stores extends DBSchema {
  /** The match under way, by game. */
  saves: { key: string; value: string };
  history: { key: number; value: PastMatch; indexes: { game: string } };
  damaged: { key: number; value: DamagedSave; indexes: { game: string } };
}

const VERSION = 1;
let opened: Promise<IDBPDatabase<Stores>> | undefined;

async function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>("cardwright", VERSION, {
    // A later version adds a step here, and never edits an earlier one.
    upgrade(db, from): void {
      if (from < 1) {
        db.createObjectStore("saves");
        db.createObjectStore("history", { autoIncrement: true }).createIndex("game", "game");
        db.createObjectStore("damaged", { autoIncrement: true }).createIndex("game", "game");
      }
    },
  });
  return opened;
}

export async function readSave(game: string): Promise<string | undefined> {
  return (await database()).get("saves", game);
}

export async function writeSave(game: string, save: string): Promise<void> {
  const transaction = (await database()).transaction("saves", "readwrite");
  const written = transaction.store.put(save, game);
  // Left to commit by itself, the write would be lost to a reload in the next instant.
  transaction.commit();
  await Promise.all([written, transaction.done]);
}

/** The save and its entry change places in one transaction, so a match is neither lost nor counted twice. */
async function retireSave(store: "history" | "damaged", entry: PastMatch | DamagedSave): Promise<void> {
  const transaction = (await database()).transaction(["saves", store], "readwrite");
  const requests = [transaction.objectStore(store).add(entry), transaction.objectStore("saves").delete(entry.game)];
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

export function recordEnd(match: PastMatch): Promise<void> {
  return retireSave("history", match);
}

/** Moves a save to where no new match will overwrite it. */
export function setAside(game: string, save: string): Promise<void> {
  return retireSave("damaged", { game, save, foundAt: Date.now() });
}

export interface Past {
  readonly matches: readonly PastMatch[];
  readonly damaged: readonly DamagedSave[];
}

/** Newest first. */
export async function readPast(game: string): Promise<Past> {
  const db = await database();
  const matches = await db.getAllFromIndex("history", "game", game);
  const damaged = await db.getAllFromIndex("damaged", "game", game);
  return { matches: matches.reverse(), damaged: damaged.reverse() };
}
