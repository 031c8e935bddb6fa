import { LRUCache } from "lru-cache";
import { compileGame } from "../engine/index.ts";
import type { Sources } from "../lang/declarations.ts";
import { readDeclarations } from "../lang/read/read.ts";
import { readInside } from "../node/read-inside.ts";
import { listingOf } from "../publish/app.ts";
import { iconsNamed, usedIcons } from "./icons.ts";
import type { GameFile, Icons, Listing } from "./site.types.ts";

export interface ServedGame {
  readonly id: string;
  /** Where its pictures are. */
  readonly folder: string;
  readonly online?: boolean;
  /** Called for each request, so that a reload shows edits. */
  load(): Promise<Sources>;
}

/** Compiling is most of a reload's time, and is needed only after an edit. */
const compiled = new LRUCache<string, Icons>({ max: 16 });

export async function gameFile(game: ServedGame): Promise<GameFile> {
  try {
    const sources = await game.load();
    const text = JSON.stringify(sources);
    const icons = compiled.get(text) ?? usedIcons(compileGame(sources).rules);
    compiled.set(text, icons);
    return { sources, icons };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/** From the declarations alone: checking and compiling the rules is left until the game is opened. */
function describe(id: string, sources: Sources): Listing {
  const about = readDeclarations(sources).declarations?.about;
  return about === undefined ? { id, icons: {} } : listingOf(id, about, iconsNamed);
}

const listed = new WeakMap<ServedGame, { readonly sources: Sources; readonly listing: Listing }>();

/** Reading the files again costs far less than parsing them again. */
function isCurrent({ folder }: ServedGame, { files }: Sources): boolean {
  return Object.entries(files).every(([path, text]) => readInside(folder, path) === text);
}

export async function listing(game: ServedGame): Promise<Listing> {
  try {
    const last = listed.get(game);
    if (last?.listing.about !== undefined && isCurrent(game, last.sources)) return last.listing;
    const sources = await game.load();
    const fresh = describe(game.id, sources);
    listed.set(game, { sources, listing: fresh });
    return fresh;
  } catch {
    // It stays in the gallery, and its own page says what is wrong.
    return { id: game.id, icons: {} };
  }
}
