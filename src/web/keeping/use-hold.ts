// A game has one save, so one tab at a time holds it: the one that opened it last.
import { useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import { freshSeed } from "../match/seeds.ts";
import { KEYS } from "./keys.ts";
import { readLocal, watchLocal, writeLocal } from "./local.ts";

interface Hold {
  take(): void;
  /** Asks storage itself, since a tab that was asleep has heard nothing. */
  check(): boolean;
}

/** Whether this tab still holds the game's save, as far as it has heard, and the ways to make sure. */
export function useHold(game: string): [boolean, Hold] {
  const key = KEYS.tab(game);
  const [held, setHeld] = useState(true);
  const hold = useMemo((): Hold => {
    const own = freshSeed();
    // Where the mark cannot be stored, an old one says nothing of who is playing.
    let marked = false;
    return {
      take(): void {
        marked = writeLocal(key, own);
        setHeld(true);
      },
      check(): boolean {
        const holds = !marked || (readLocal(key, z.string()) ?? own) === own;
        setHeld(holds);
        return holds;
      },
    };
  }, [key]);
  useEffect(() => watchLocal(key, hold.check), [key, hold]);
  useEffect(() => {
    addEventListener("pageshow", hold.check);
    return () => removeEventListener("pageshow", hold.check);
  }, [hold]);
  return [held, hold];
}
