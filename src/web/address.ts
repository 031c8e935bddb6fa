// What the page's address asks for, and links to games and matches.
import { UNLOCK_PREFIX } from "../lang/profile/locks.ts";
import type { Params } from "./match/setup.ts";

/** What makes two matches start alike, apart from the decks that people bring. */
export interface Deal {
  readonly seed: string;
  readonly players?: number | undefined;
  readonly params?: Params | undefined;
}

interface Address {
  readonly game: string | undefined;
  readonly seed: string | undefined;
  readonly players: number | undefined;
  readonly params: Params;
  /** The deck builder reads the deck itself. */
  readonly hasDeck: boolean;
  readonly online: boolean;
  /** An online one. */
  readonly match: string | undefined;
}

const OPTION = "set.";

export function readAddress(): Address {
  const query = new URLSearchParams(location.search);
  const options = [...query].filter(([key]) => key.startsWith(OPTION));
  return {
    game: query.get("game") ?? undefined,
    seed: query.get("seed") ?? undefined,
    players: query.has("players") ? Number(query.get("players")) : undefined,
    params: Object.fromEntries(options.map(([key, value]) => [key.slice(OPTION.length), value])),
    hasDeck: query.has("deck"),
    online: query.has("online") || query.has("match"),
    match: query.get("match") ?? undefined,
  };
}

export function gameLink(siteId: string, deal?: Deal): string {
  const query = new URLSearchParams({ game: siteId });
  if (deal !== undefined) query.set("seed", deal.seed);
  if (deal?.players !== undefined && deal.players > 1) query.set("players", `${deal.players}`);
  // The seed itself says which cards were locked.
  const options = Object.entries(deal?.params ?? {}).filter(([name]) => !name.startsWith(UNLOCK_PREFIX));
  for (const [option, value] of options) query.set(OPTION + option, `${value}`);
  return new URL(`?${query}`, location.href).href;
}

/** To an online match, or else to where they are made. */
export function onlineLink(siteId: string, match?: string): string {
  return `${gameLink(siteId)}&${match === undefined ? "online" : `match=${encodeURIComponent(match)}`}`;
}

/** Whether the address asks for nothing that this match is not. */
export function addressFits(deal: Deal): boolean {
  const { seed = deal.seed, players = deal.players, params } = readAddress();
  const sameOptions = Object.entries(params).every(([option, value]) => value === `${deal.params?.[option]}`);
  return seed === deal.seed && players === deal.players && sameOptions;
}

/** Once a link has been followed, a reload must return to the match and not to what the link asked for. */
export function forgetLink(): void {
  const { game } = readAddress();
  history.replaceState(null, "", game === undefined ? location.pathname : gameLink(game));
}
