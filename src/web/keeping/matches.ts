// The matches that the browser keeps of each game, under way and finished. Every function here rejects when storage fails.
import type { DBSchema } from "idb";
import * as z from "zod/mini";
import { SAVE_FORMAT } from "../../engine/saves/format.ts";
import type { Seating } from "../match/seating.ts";
import type { Params } from "../match/setup.ts";
import type { Summary } from "../match/summary.ts";
import { defineDatabase } from "./database.ts";

export interface PastMatch extends Summary {
  readonly game: string;
  readonly seed: string;
  /** These two are absent from a match that ended under version 1. */
  readonly params?: Params;
  readonly seating?: Seating;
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
  /** Who sits at it. */
  seatings: { key: string; value: Seating };
  history: { key: number; value: PastMatch; indexes: { game: string } };
  /** The saves of the latest finished matches, by game and end. */
  replays: { key: [string, number]; value: string };
  damaged: { key: number; value: DamagedSave; indexes: { game: string } };
}

/** For each game. A save carries its rules, so it is far larger than its entry in the history. */
const KEPT_REPLAYS = 30;

const database = defineDatabase<Stores>("cardwright", 3, (db, from) => {
  if (from < 1) {
    db.createObjectStore("saves");
    db.createObjectStore("history", { autoIncrement: true }).createIndex("game", "game");
    db.createObjectStore("damaged", { autoIncrement: true }).createIndex("game", "game");
  }
  if (from < 2) db.createObjectStore("seatings");
  if (from < 3) db.createObjectStore("replays");
});

export interface StoredMatch {
  readonly save: string;
  /** Absent from a match that was saved under version 1. */
  readonly seating: Seating | undefined;
}

export async function readMatch(game: string): Promise<StoredMatch | undefined> {
  const transaction = (await database()).transaction(["saves", "seatings"]);
  const [save, seating] = await Promise.all([
    transaction.objectStore("saves").get(game),
    transaction.objectStore("seatings").get(game),
  ]);
  return save === undefined ? undefined : { save, seating };
}

export async function writeMatch(game: string, save: string, seating: Seating): Promise<void> {
  const transaction = (await database()).transaction(["saves", "seatings"], "readwrite");
  const requests = [
    transaction.objectStore("saves").put(save, game),
    transaction.objectStore("seatings").put(seating, game),
  ];
  // Left to commit by itself, the write would be lost to a reload in the next instant.
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

export async function gamesUnderWay(): Promise<string[]> {
  return (await database()).getAllKeys("saves");
}

/** The save and its entry change places in one transaction, so a match is neither lost nor counted twice. */
async function retireSave(store: "history" | "damaged", entry: PastMatch | DamagedSave): Promise<void> {
  const transaction = (await database()).transaction(["saves", store], "readwrite");
  const requests = [transaction.objectStore(store).add(entry), transaction.objectStore("saves").delete(entry.game)];
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

function replaysOf(game: string): IDBKeyRange {
  return IDBKeyRange.bound([game, Number.NEGATIVE_INFINITY], [game, Number.POSITIVE_INFINITY]);
}

async function keepReplay({ game, endedAt }: PastMatch, save: string): Promise<void> {
  const db = await database();
  await db.put("replays", save, [game, endedAt]);
  const oldest = (await db.getAllKeys("replays", replaysOf(game))).slice(0, -KEPT_REPLAYS);
  await Promise.all(oldest.map((key) => db.delete("replays", key)));
}

/** The replay is written apart, so that the match is still counted where there is no room for it. */
export async function recordEnd(match: PastMatch, save: string): Promise<void> {
  await Promise.all([retireSave("history", match), keepReplay(match, save)]);
}

export async function readReplay({ game, endedAt }: PastMatch): Promise<string> {
  const save = await (await database()).get("replays", [game, endedAt]);
  if (save === undefined) throw new Error("It is no longer kept.");
  return save;
}

/** Whether a save is of a format that this release does not know yet. */
export function isLaterSave(save: string): boolean {
  try {
    return z.object({ format: z.number() }).parse(JSON.parse(save)).format > SAVE_FORMAT;
  } catch {
    return false;
  }
}

/** Moves a save to where no new match will overwrite it. */
export function setAside(game: string, save: string): Promise<void> {
  return retireSave("damaged", { game, save, foundAt: Date.now() });
}

export interface Past {
  readonly matches: readonly PastMatch[];
  /** When the matches that still have a replay ended. */
  readonly replays: readonly number[];
  readonly damaged: readonly DamagedSave[];
}

/** Newest first. */
export async function readPast(game: string): Promise<Past> {
  const db = await database();
  const matches = await db.getAllFromIndex("history", "game", game);
  const damaged = await db.getAllFromIndex("damaged", "game", game);
  const replays = (await db.getAllKeys("replays", replaysOf(game))).map(([, endedAt]) => endedAt);
  return { matches: matches.reverse(), replays, damaged: damaged.reverse() };
}
