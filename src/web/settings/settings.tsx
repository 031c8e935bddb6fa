import { createContext, type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import { readLocal, watchLocal, writeLocal } from "../keeping/local.ts";
import { useMediaQuery } from "../ui/use-media-query.ts";
import { useProvided } from "../ui/use-provided.ts";
import type { Words } from "../words/en.ts";
import { isLanguage, LANGUAGES, type Language, preferredLanguage } from "../words/languages.ts";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

const STORAGE_KEY = "cardwright.settings.1";

const level = z.number().check(z.minimum(0), z.maximum(1));

/** Only what the player has chosen, so that the rest keeps following the browser. */
const chosenSchema = z.partial(
  z.object({
    language: z.string(),
    muted: z.boolean(),
    soundVolume: level,
    musicVolume: level,
    speed: z.enum(SPEEDS),
    reducedMotion: z.boolean(),
    tips: z.boolean(),
  }),
);
type Chosen = z.infer<typeof chosenSchema>;

interface Settings {
  readonly language: Language;
  readonly words: Words;
  readonly muted: boolean;
  /** From 0 to 1, as is the music's. */
  readonly soundVolume: number;
  readonly musicVolume: number;
  readonly speed: Speed;
  readonly reducedMotion: boolean;
  readonly tips: boolean;
  change(change: Chosen): void;
}

const SettingsContext = createContext<Settings | undefined>(undefined);

const readChosen = (): Chosen => readLocal(STORAGE_KEY, chosenSchema) ?? {};

export function SettingsProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [chosen, setChosen] = useState(readChosen);
  const systemReducesMotion = useMediaQuery("(prefers-reduced-motion: reduce)");
  useEffect(() => watchLocal(STORAGE_KEY, () => setChosen(readChosen)), []);
  const settings = useMemo((): Settings => {
    const language = isLanguage(chosen.language) ? chosen.language : preferredLanguage(navigator.languages);
    return {
      language,
      words: LANGUAGES[language].words,
      muted: chosen.muted ?? false,
      soundVolume: chosen.soundVolume ?? 1,
      musicVolume: chosen.musicVolume ?? 0.5,
      speed: chosen.speed ?? "normal",
      reducedMotion: chosen.reducedMotion ?? systemReducesMotion,
      tips: chosen.tips ?? true,
      change(change: Chosen): void {
        writeLocal(STORAGE_KEY, { ...chosen, ...change });
        setChosen({ ...chosen, ...change });
      },
    };
  }, [chosen, systemReducesMotion]);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = settings.language;
    root.dataset.speed = settings.speed;
    root.dataset.motion = settings.reducedMotion ? "reduced" : "full";
  }, [settings]);
  return <SettingsContext value={settings}>{children}</SettingsContext>;
}

export function useSettings(): Settings {
  return useProvided(SettingsContext);
}

export function useWords(): Words {
  return useSettings().words;
}
