import type { Sound } from "../../../lang/read/table-schema.ts";
import { useSettings } from "../../keeping/settings.tsx";
import { tonesOf } from "./cues.ts";

/** The same sound again within this many milliseconds would only be louder. */
const ECHO_MS = 45;
const lastPlayed = new Map<Sound, number>();

async function play(sound: Sound): Promise<void> {
  const now = performance.now();
  if (now - (lastPlayed.get(sound) ?? Number.NEGATIVE_INFINITY) < ECHO_MS) return;
  lastPlayed.set(sound, now);
  // Loading ZzFX opens the audio device, which a browser allows only once the player has touched the page.
  const { zzfx } = await import("zzfx");
  for (const { at, voice } of tonesOf(sound)) setTimeout(() => zzfx(...voice), at);
}

export function useSpeaker(): (sound: Sound | undefined) => void {
  const { muted } = useSettings();
  return (sound) => {
    if (muted || sound === undefined || navigator.userActivation?.hasBeenActive === false) return;
    // A machine with no audio plays in silence.
    play(sound).catch(() => undefined);
  };
}
