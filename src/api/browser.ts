// `cardwright/browser`, which needs nothing of Node's.
import { compileGame, provideWordList } from "../engine/index.ts";
import type { Sources } from "../lang/declarations.ts";
import { errorAt, GameError } from "../lang/problems.ts";
import { fetchWordList, wordListsOf } from "../publish/word-lists.ts";
import type { GameFile } from "../site/site.types.ts";
import { publicGame } from "./public.ts";
import type { Game } from "./public.types.ts";

export * from "./common.ts";

async function fetchSources(url: URL): Promise<Sources> {
  const refusal = (message: string): GameError =>
    new GameError([errorAt({ file: url.href, line: 1, column: 1 }, message)]);
  const response = await fetch(url);
  if (!response.ok) throw refusal(`the server answers ${response.status}`);
  const file: GameFile | null = await response.json().catch(() => null);
  if (typeof file === "object" && file !== null) {
    if ("sources" in file) return file.sources;
    if ("error" in file) throw refusal(file.error);
  }
  throw refusal("this is not the game.json that `cardwright export` writes");
}

/** Fetches and compiles `games/<id>/game.json` of an exported site, with its word lists. Throws `GameError`. */
export async function loadGame(gameJsonUrl: string | URL): Promise<Game> {
  const url = new URL(gameJsonUrl, globalThis.location?.href);
  const game = compileGame(await fetchSources(url));
  const site = new URL("../../", url).href;
  await Promise.all(
    wordListsOf(game.rules).map(async (name) => provideWordList(name, await fetchWordList(name, site))),
  );
  return publicGame(game);
}
