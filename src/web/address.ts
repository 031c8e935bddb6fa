// Every address is relative, so that the site works from any folder of any static host.

export function readAddress(): { readonly game: string | undefined; readonly seed: string | undefined } {
  const query = new URLSearchParams(location.search);
  return { game: query.get("game") ?? undefined, seed: query.get("seed") ?? undefined };
}

export function gameLink(siteId: string, seed?: string): string {
  const query = new URLSearchParams(seed === undefined ? { game: siteId } : { game: siteId, seed });
  return new URL(`?${query}`, location.href).href;
}

/** Once a match is under way, a reload must return to it and not to the link's seed. */
export function dropSeedFromAddress(): void {
  const url = new URL(location.href);
  url.searchParams.delete("seed");
  history.replaceState(null, "", url);
}

export function gameUrl(siteId: string, path: string): string {
  return ["games", siteId, ...path.split("/")].map(encodeURIComponent).join("/");
}

/** Undefined for a path that would leave the game's folder. */
export function pictureUrl(siteId: string, path: string | undefined): string | undefined {
  return path === undefined || path.split("/").includes("..") ? undefined : gameUrl(siteId, `files/${path}`);
}
