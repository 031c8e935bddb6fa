import type { Sound } from "../../../lang/table/sound-schema.ts";
import { mediaUrl } from "../../game-files.ts";
import { useSettings } from "../../settings/settings.tsx";
import { useKit } from "../kit.ts";
import { tonesOf } from "./cues.ts";

/** The same sound again within this many milliseconds would only be louder. */
const ECHO_MS = 45;
const lastPlayed = new Map<Sound, number>();

async function play(siteId: string, sound: Sound, volume: number): Promise<void> {
  const now = performance.now();
  if (now - (lastPlayed.get(sound) ?? Number.NEGATIVE_INFINITY) < ECHO_MS) return;
  lastPlayed.set(sound, now);
  const { zzfx, playFile } = await import("./audio.ts");
  if (typeof sound === "object" && "file" in sound) return playFile(mediaUrl(siteId, sound.file) ?? "", volume);
  for (const { at, voice } of tonesOf(sound)) setTimeout(() => zzfx(...voice.with(0, (voice[0] ?? 1) * volume)), at);
}

export function useSpeaker(): (sound: Sound | undefined) => void {
  const { muted, soundVolume } = useSettings();
  const { siteId } = useKit();
  return (sound) => {
    if (muted || soundVolume === 0 || sound === undefined || navigator.userActivation?.hasBeenActive === false) return;
    // A machine with no audio plays in silence. The ear hears loudness by ratios, hence the square.
    play(siteId, sound, soundVolume ** 2).catch(() => undefined);
  };
}
