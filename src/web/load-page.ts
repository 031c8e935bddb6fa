import type { CompiledGame } from "../engine/api.types.ts";
import { compileGame } from "../engine/index.ts";
import type { GameFile, Icons, Listing, ReplayFile } from "../site/site.types.ts";
import { readAddress } from "./address.ts";
import { gameUrl } from "./game-files.ts";
import { messageOf } from "./message-of.ts";

export interface LoadedGame {
  readonly type: "game";
  /** Its name in the site's addresses. */
  readonly siteId: string;
  readonly game: CompiledGame;
  readonly icons: Icons;
  readonly hasGallery: boolean;
  readonly inStudio?: boolean;
  readonly online?: boolean;
}

export interface OnlineSite {
  readonly type: "online";
  readonly listings: readonly Listing[];
  /** Absent for a match of a game that the site no longer has. */
  readonly loaded?: LoadedGame;
}

export type Page =
  | LoadedGame
  | OnlineSite
  | ({ readonly type: "replay" } & ReplayFile)
  | { readonly type: "gallery"; readonly listings: readonly Listing[] }
  | { readonly type: "error"; readonly message: string };

async function fetchJson<Json>(url: string): Promise<Json> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.json();
}

/** Fetches what the address asks for. A site with one game has no gallery. */
export async function loadPage(): Promise<Page> {
  try {
    const listings = await fetchJson<Listing[]>("games/index.json");
    if (listings.length === 0) return { type: "replay", ...(await fetchJson<ReplayFile>("games/replay.json")) };
    const hasGallery = listings.length !== 1;
    const siteId = hasGallery ? readAddress().game : listings[0]?.id;
    const listing = listings.find(({ id }) => id === siteId);
    if (!listing?.online && readAddress().match !== undefined && listings.some(({ online }) => online))
      return { type: "online", listings };
    if (listing === undefined) return { type: "gallery", listings };
    const file = await fetchJson<GameFile>(gameUrl(listing.id, "game.json"));
    if ("error" in file) return { type: "error", message: file.error };
    const { id, inStudio, online } = listing;
    const game = compileGame(file.sources);
    const loaded: LoadedGame = { type: "game", siteId: id, inStudio, online, game, icons: file.icons, hasGallery };
    return online && readAddress().online ? { type: "online", listings, loaded } : loaded;
  } catch (error) {
    return { type: "error", message: messageOf(error) };
  }
}
