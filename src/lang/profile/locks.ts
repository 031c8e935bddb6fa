// Locked cards reach a match as params, which are 1 unless a table sets them. So saves replay, and the lab sees every card.
import type { Profile, Unlock } from "./profile.types.ts";

export const UNLOCK_PREFIX = "unlocked_";

export function paramOf({ id }: Unlock): string {
  return UNLOCK_PREFIX + id;
}

export function cardUnlocks({ unlocks }: Profile): Unlock[] {
  return unlocks.filter(({ cards }) => cards.length > 0);
}

/** By card: the param that must not be 0 for the card to be in the game. */
export function cardLocks(profile: Profile): Map<string, string> {
  return new Map(profile.unlocks.flatMap((unlock) => unlock.cards.map(({ name }) => [name, paramOf(unlock)])));
}
