import { useEffect, useState } from "react";
import type { View } from "../../../engine/view.types.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import type { Music } from "../../../lang/table/sound-schema.ts";
import { mediaUrl } from "../../game-files.ts";
import { useSettings } from "../../settings/settings.tsx";
import type { Playing } from "./audio.ts";

export function hasMusic({ about: { table } }: Rules): boolean {
  return [table.music?.title, table.music?.match, ...Object.values(table.scopes ?? {}).map(({ music }) => music)].some(
    Boolean,
  );
}

/** With no view, the title screen's. Of several open scopes, the one that is listed last is heard. */
export function musicFor({ about: { table } }: Rules, view: View | undefined): Music | undefined {
  if (view === undefined) return table.music?.title;
  if (view.outcome !== undefined) return undefined;
  const open = Object.entries(table.scopes ?? {}).findLast(([scope, { music }]) => music && view.scopes[scope]?.open);
  return open?.[1].music ?? table.music?.match;
}

function useTouched(): boolean {
  const [touched, setTouched] = useState(navigator.userActivation?.hasBeenActive ?? false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["click", "keyup"]) addEventListener(type, () => setTouched(true), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return touched;
}

/** Plays a piece in a loop, and fades to the next when it changes. */
export function useMusic(siteId: string, music: Music | undefined): void {
  const { muted, musicVolume } = useSettings();
  const heard = useTouched() && !muted && musicVolume > 0 ? music : undefined;
  const [playing, setPlaying] = useState<Playing>();
  useEffect(() => {
    if (heard === undefined) return undefined;
    const started = import("./audio.ts")
      .then(({ playMusic }) => playMusic(heard, (file) => mediaUrl(siteId, file) ?? ""))
      // A machine with no audio, or a file that it cannot decode, plays in silence.
      .catch(() => undefined);
    let wanted = true;
    started.then((piece) => wanted && setPlaying(piece));
    return () => {
      wanted = false;
      setPlaying(undefined);
      started.then((piece) => piece?.stop());
    };
  }, [heard, siteId]);
  useEffect(() => playing?.setVolume(musicVolume ** 2), [playing, musicVolume]);
}
