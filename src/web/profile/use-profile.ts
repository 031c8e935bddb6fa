import { useEffect, useEffectEvent, useState } from "react";
import * as z from "zod/mini";
import type { LiveMatch } from "../../engine/api.types.ts";
import type { About } from "../../lang/about.types.ts";
import type { Unlock } from "../../lang/profile/profile.types.ts";
import { readPreference, readStored, watchStored, writePreference } from "../keeping/preferences.ts";
import { useNotify } from "../ui/notices.tsx";
import { profileFile, readProfileFile } from "./profile-file.ts";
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

const keyOf = (game: string): string => `cardwright.profile.1.${game}`;
const damagedKeyOf = (game: string): string => `cardwright.damaged-profile.1.${game}`;

/** One that cannot be read is copied aside, where the next match will not overwrite it. */
function load(game: string): Progress | "unread" {
  const text = readStored(keyOf(game));
  const progress = text === undefined ? NO_PROGRESS : readProfileFile(game, text);
  if (typeof progress !== "string") return progress;
  writePreference(damagedKeyOf(game), text);
  return "unread";
}

export function useProfile({ id, profile }: About): KeptProfile {
  const words = useProfileWords();
  const notify = useNotify();
  const [loaded, setLoaded] = useState(() => load(id));
  const [last, setLast] = useState<{ match: LiveMatch; gains: Gains }>();
  useEffect(() => watchStored(keyOf(id), () => setLoaded(load(id))), [id]);
  const warn = useEffectEvent(() => notify(words.unread));
  useEffect(() => {
    if (loaded === "unread") warn();
  }, [loaded]);
  const progress = loaded === "unread" ? NO_PROGRESS : loaded;

  function replace(next: Progress): void {
    setLoaded(next);
    if (!writePreference(keyOf(id), profileFile(id, next))) notify(words.notStored);
  }

  return {
    progress,
    locked: stillLocked(profile, progress),
    damaged: readPreference(damagedKeyOf(id), z.string()),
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
