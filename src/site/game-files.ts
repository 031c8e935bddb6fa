import { compileGame } from "../engine/index.ts";
import type { Sources } from "../lang/declarations.ts";
import { iconsNamed, usedIcons } from "./icons.ts";
import type { GameFile, Listing } from "./site.types.ts";

export interface ServedGame {
  readonly id: string;
  /** Where its pictures are. */
  readonly folder: string;
  /** Called for each request, so that a reload shows edits. */
  load(): Promise<Sources>;
}

export async function gameFile(game: ServedGame): Promise<GameFile> {
  try {
    const sources = await game.load();
    return { sources, icons: usedIcons(compileGame(sources).rules) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

export async function listing(game: ServedGame): Promise<Listing> {
  try {
    const { about } = compileGame(await game.load()).rules;
    const { emblem, scenery = [] } = about.table.theme ?? {};
    return { id: game.id, about, icons: iconsNamed([emblem, ...scenery]) };
  } catch {
    // It stays in the gallery, and its own page says what is wrong.
    return { id: game.id, icons: {} };
  }
}
