import { useEffect, useEffectEvent, useState } from "react";
import * as z from "zod/mini";
import type { LiveMatch } from "../../engine/api.types.ts";
import type { About } from "../../lang/about.types.ts";
import type { Unlock } from "../../lang/profile/profile.types.ts";
import { KEYS } from "../keeping/keys.ts";
import { readLocal, readLocalText, watchLocal, writeLocal } from "../keeping/local.ts";
import { useNotify } from "../ui/notices.tsx";
import { type ProfileFault, profileFile, readProfileFile } from "./profile-file.ts";
import { afterMatch, type Gains, NO_PROGRESS, type Progress, stillLocked } from "./progress.ts";
import { useProfileWords } from "./words.ts";

export interface KeptProfile {
  readonly progress: Progress;
  readonly locked: readonly Unlock[];
  /** The text of a stored profile that did not open. */
  readonly damaged: string | undefined;
  /** What the match that was counted last did. */
  gainsOf(match: LiveMatch): Gains | undefined;
  count(match: LiveMatch, seat: number): void;
  replace(progress: Progress): void;
}

function read(game: string): Progress | ProfileFault {
  const text = readLocalText(KEYS.profile(game));
  return text === undefined ? NO_PROGRESS : readProfileFile(game, text);
}

/** One that is damaged is copied aside, where the next match will not overwrite it. A later release's stays put. */
function load(game: string): Progress | ProfileFault {
  const progress = read(game);
  if (typeof progress === "string" && progress !== "newer")
    writeLocal(KEYS.damagedProfile(game), readLocalText(KEYS.profile(game)));
  return progress;
}

export function useProfile({ id, profile }: About): KeptProfile {
  const words = useProfileWords();
  const notify = useNotify();
  const [loaded, setLoaded] = useState(() => load(id));
  const [last, setLast] = useState<{ match: LiveMatch; gains: Gains }>();
  useEffect(() => watchLocal(KEYS.profile(id), () => setLoaded(load(id))), [id]);
  const warn = useEffectEvent(() => notify(loaded === "newer" ? words.laterRelease : words.unread));
  useEffect(() => {
    if (typeof loaded === "string") warn();
  }, [loaded]);
  const progress = typeof loaded === "string" ? NO_PROGRESS : loaded;

  function replace(next: Progress): void {
    setLoaded(next);
    if (read(id) === "newer") notify(words.laterRelease);
    else if (!writeLocal(KEYS.profile(id), profileFile(id, next))) notify(words.notStored);
  }

  return {
    progress,
    locked: stillLocked(profile, progress),
    damaged: readLocal(KEYS.damagedProfile(id), z.string()),
    gainsOf: (match) => (last?.match === match ? last.gains : undefined),
    replace,
    count(match: LiveMatch, seat: number): void {
      const after = profile.records.length > 0 && afterMatch(profile, progress, match, seat);
      if (!after) return;
      replace(after.progress);
      setLast({ match, gains: after.gains });
    },
  };
}
