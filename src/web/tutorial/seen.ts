// The tips that a player has been shown, by game. The settings and the table both read it.
import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { KEYS } from "../keeping/keys.ts";
import { readLocal, writeLocal } from "../keeping/local.ts";
import { Listeners } from "../listeners.ts";

/** Closes a tip. It is no letter, since letters may be spelling a word. */
export const TIP_KEY = ".";

const known = new Map<string, readonly string[]>();
const listeners = new Listeners();

export function useSeenTips(game: string): [readonly string[], (seen: readonly string[]) => void] {
  const key = KEYS.tips(game);
  const seen = useSyncExternalStore(listeners.subscribe, () => {
    const tips = known.get(key) ?? readLocal(key, z.array(z.string())) ?? [];
    known.set(key, tips);
    return tips;
  });
  function setSeen(tips: readonly string[]): void {
    known.set(key, tips);
    writeLocal(key, tips);
    listeners.notify();
  }
  return [seen, setSeen];
}
