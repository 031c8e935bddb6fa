import { gameLink } from "../address.ts";

export function deckLink(siteId: string, code: string): string {
  const url = new URL(gameLink(siteId));
  url.searchParams.set("deck", code);
  return url.href;
}

export function linkedCode(): string | undefined {
  return new URLSearchParams(location.search).get("deck") ?? undefined;
}

/** Once it is open, a reload must return to the deck as it has been edited, and not to the link's. */
export function dropCodeFromAddress(): void {
  const url = new URL(location.href);
  url.searchParams.delete("deck");
  history.replaceState(history.state, "", url);
}
