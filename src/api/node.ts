// The package's main export.
import { compileGame } from "../engine/index.ts";
import { loadSources } from "../node/index.ts";
import { publicGame } from "./public.ts";
import type { Game } from "./public.types.ts";

export * from "./common.ts";

/** Reads, checks and compiles a game's folder, or a bundled game by its id. Throws `GameError` with every mistake. */
export async function loadGame(gameIdOrFolder: string): Promise<Game> {
  return publicGame(compileGame(await loadSources(gameIdOrFolder)));
}
