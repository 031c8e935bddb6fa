import type { CompiledGame } from "../engine/api.types.ts";
import { compileGame } from "../engine/index.ts";
import type { GameFile, Icons, Listing, ReplayFile } from "../site/site.types.ts";
import { gameUrl, readAddress } from "./address.ts";

export interface LoadedGame {
  readonly type: "game";
  /** Its name in the site's addresses. */
  readonly siteId: string;
  readonly game: CompiledGame;
  readonly icons: Icons;
  readonly hasGallery: boolean;
  readonly inStudio?: boolean;
}

export type Page =
  | LoadedGame
  | ({ readonly type: "replay" } & ReplayFile)
  | { readonly type: "gallery"; readonly listings: readonly Listing[] }
  | { readonly type: "error"; readonly message: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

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
    if (siteId === undefined || !listings.some(({ id }) => id === siteId)) return { type: "gallery", listings };
    const file = await fetchJson<GameFile>(gameUrl(siteId, "game.json"));
    if ("error" in file) return { type: "error", message: file.error };
    const inStudio = listings.some((listing) => listing.id === siteId && listing.inStudio);
    return { type: "game", siteId, inStudio, game: compileGame(file.sources), icons: file.icons, hasGallery };
  } catch (error) {
    return { type: "error", message: messageOf(error) };
  }
}
