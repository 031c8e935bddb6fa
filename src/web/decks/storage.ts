// What the browser keeps of one game's decks. It is local storage, which is written at once, so that a reload in the
// next instant loses nothing. Each saved deck has its own key, so two tabs never write over each other's.
import * as z from "zod/mini";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { KEYS } from "../keeping/keys.ts";
import { Listeners } from "../listeners.ts";
import type { History } from "./history.ts";

const deckSchema = z.record(z.string(), z.number().check(z.positive()));
const draftSchema = z.object({ deck: deckSchema, name: z.optional(z.string()) });
const historySchema = z.object({ now: draftSchema, past: z.array(draftSchema), future: z.array(draftSchema) });
const listsSchema = z.array(z.string());
const savedSchema = z.object({ deck: deckSchema });

export interface SavedDeck {
  readonly name: string;
  /** Undefined where what is stored cannot be read. */
  readonly deck: Deck | undefined;
}

/** Nothing here throws. What the browser refuses to keep is held in memory, for as long as the page is open. */
export interface DeckStorage {
  readDraft(slot: number): History | undefined;
  writeDraft(slot: number, history: History): void;
  /** The text in the import box, then those that it has replaced. */
  readLists(slot: number): string[];
  writeLists(slot: number, lists: readonly string[]): void;
  /** By name. */
  saved(): SavedDeck[];
  save(name: string, deck: Deck): void;
  remove(name: string): void;
  rename(from: string, to: string): void;
  /** Whether anything would be lost with the page. */
  isFailing(): boolean;
  /** Hears of each write. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
}

type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** `backing` is a function because a browser that blocks storage throws as soon as it is asked for it. */
export function createDeckStorage(game: string, backing: () => Backing): DeckStorage {
  const prefix = KEYS.decks(game);
  const unwritten = new Map<string, string | null>();
  const listeners = new Listeners();

  function read<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
    try {
      const text = unwritten.has(key) ? unwritten.get(key) : backing().getItem(prefix + key);
      return schema.parse(JSON.parse(text ?? "null"));
    } catch {
      return undefined;
    }
  }

  function write(key: string, value: object | null): void {
    unwritten.set(key, value && JSON.stringify(value));
    // Earlier failures are tried again, since there may be room now.
    for (const [pending, text] of unwritten) {
      try {
        if (text === null) backing().removeItem(prefix + pending);
        else backing().setItem(prefix + pending, text);
        unwritten.delete(pending);
      } catch {
        // It stays in `unwritten`, which `isFailing` reports.
      }
    }
    listeners.notify();
  }

  function storedKeys(): string[] {
    try {
      const keys = Array.from({ length: backing().length }, (_, index) => backing().key(index) ?? "");
      return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    } catch {
      return [];
    }
  }

  return {
    readDraft: (slot) => read(`draft/${slot}`, historySchema),
    writeDraft: (slot, history) => write(`draft/${slot}`, history),
    readLists: (slot) => read(`lists/${slot}`, listsSchema) ?? [],
    writeLists: (slot, lists) => write(`lists/${slot}`, lists),
    saved: () =>
      [...new Set([...storedKeys(), ...unwritten.keys()])]
        .filter((key) => key.startsWith("saved/") && unwritten.get(key) !== null)
        .map((key) => ({ name: key.slice("saved/".length), deck: read(key, savedSchema)?.deck }))
        .sort((one, other) => one.name.localeCompare(other.name)),
    save: (name, deck) => write(`saved/${name}`, { deck }),
    remove: (name) => write(`saved/${name}`, null),
    rename(from: string, to: string): void {
      const saved = read(`saved/${from}`, savedSchema);
      if (saved === undefined) return;
      write(`saved/${to}`, saved);
      // The old name stays if it is the only one that would outlast the page.
      if (!unwritten.has(`saved/${to}`) || unwritten.has(`saved/${from}`)) write(`saved/${from}`, null);
    },
    isFailing: () => unwritten.size > 0,
    subscribe: listeners.subscribe,
  };
}

const opened = new Map<string, DeckStorage>();

/** The same one for as long as the page is open, so that what it holds in memory outlasts the builder. */
export function deckStorage(game: string): DeckStorage {
  const storage = opened.get(game) ?? createDeckStorage(game, () => localStorage);
  opened.set(game, storage);
  return storage;
}
