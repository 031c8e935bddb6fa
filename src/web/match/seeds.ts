import type { About } from "../../lang/about.types.ts";
import { cardUnlocks, paramOf } from "../../lang/profile/locks.ts";
import type { Profile, Unlock } from "../../lang/profile/profile.types.ts";
import { type Params, valuesOf } from "./setup.ts";

/** No letters that are read as one another, so that a seed can be said aloud. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const BITS_A_LETTER = 5;
const WITH_LOCKS = new RegExp(`^[${ALPHABET}]{8}\\.([${ALPHABET}]+)$`);
const DAY_MS = 86_400_000;

export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/**
 * A fresh seed that says, after a dot, which cards its player has yet to unlock: one bit for each unlock. So whoever
 * is given a seed gets the same cards, whatever their own profile.
 */
export function freshSeedFor(profile: Profile, locked: readonly Unlock[]): string {
  const unlocks = cardUnlocks(profile);
  const letters = Array.from({ length: Math.ceil(unlocks.length / BITS_A_LETTER) }, (_, letter) => {
    const own = unlocks.slice(letter * BITS_A_LETTER, (letter + 1) * BITS_A_LETTER);
    return ALPHABET[own.reduce((bits, unlock, bit) => bits | (Number(locked.includes(unlock)) << bit), 0)];
  });
  return `${freshSeed()}.${letters.join("")}`.replace(/\.0*$/, "");
}

/** The params that lock what a seed says is locked. Any other seed has every card. */
export function locksIn(profile: Profile, seed: string): Params {
  const letters = WITH_LOCKS.exec(seed)?.[1] ?? "";
  const locked = cardUnlocks(profile).filter(
    (_, index) => (ALPHABET.indexOf(letters[Math.floor(index / BITS_A_LETTER)] ?? "0") >> (index % BITS_A_LETTER)) & 1,
  );
  return Object.fromEntries(locked.map((unlock) => [paramOf(unlock), 0]));
}

/** The same for everyone on a UTC day. Only an option that follows the player's language is left as they set it. */
export function dailyDeal({ options, profile }: About, own: Params, now: Date): { seed: string; params: Params } {
  let turn = Math.floor(now.getTime() / DAY_MS);
  const params = options.map((option) => {
    const values = valuesOf(option);
    if (!profile.daily.includes(option.id))
      return [option.id, option.choices.some(({ language }) => language) ? own[option.id] : values[option.default]];
    const value = values[turn % values.length];
    turn = Math.floor(turn / values.length);
    return [option.id, value];
  });
  return { seed: `daily-${now.toISOString().slice(0, 10)}`, params: Object.fromEntries(params) };
}
