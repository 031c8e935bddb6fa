// Where a game's files are fetched from. Every address is relative, so that the site works from any folder of any host.

export function gameUrl(siteId: string, path: string): string {
  return ["games", siteId, ...path.split("/")].map(encodeURIComponent).join("/");
}

/** The site id of a game that is known only from a save, which holds no pictures. */
export const NO_FOLDER = "";

const heldGames = new Map<string, (path: string) => string | undefined>();

/** For a game whose files are in the page, as in the studio, and not on a site. */
export function provideFileUrls(siteId: string, urlOf: (path: string) => string | undefined): void {
  heldGames.set(siteId, urlOf);
}

/** Of a picture, a font or a sound. Undefined for a path that would leave the game's folder. */
export function mediaUrl(siteId: string, path: string | undefined): string | undefined {
  if (path !== undefined && heldGames.has(siteId)) return heldGames.get(siteId)?.(path);
  return siteId === NO_FOLDER || path === undefined || path.split("/").includes("..")
    ? undefined
    : gameUrl(siteId, `files/${path}`);
}
