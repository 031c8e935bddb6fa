import { createContext, type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import { KEYS } from "../keeping/keys.ts";
import { amendLocal, readLocal, watchLocal } from "../keeping/local.ts";
import { useMediaQuery } from "../ui/use-media-query.ts";
import { useProvided } from "../ui/use-provided.ts";
import type { Words } from "../words/en.ts";
import { isLanguage, LANGUAGES, type Language, preferredLanguage } from "../words/languages.ts";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

const level = z.number().check(z.minimum(0), z.maximum(1));

/** A value that only a later release knows must not cost the other settings. */
const ifKnown = <Value,>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> =>
  z.catch(z.optional(schema), undefined);

/** Only what the player has chosen, so that the rest keeps following the browser. */
const chosenSchema = z.partial(
  z.object({
    language: ifKnown(z.string()),
    muted: ifKnown(z.boolean()),
    soundVolume: ifKnown(level),
    musicVolume: ifKnown(level),
    speed: ifKnown(z.enum(SPEEDS)),
    reducedMotion: ifKnown(z.boolean()),
    tips: ifKnown(z.boolean()),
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

const readChosen = (): Chosen => readLocal(KEYS.settings, chosenSchema) ?? {};

export function SettingsProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [chosen, setChosen] = useState(readChosen);
  const systemReducesMotion = useMediaQuery("(prefers-reduced-motion: reduce)");
  useEffect(() => watchLocal(KEYS.settings, () => setChosen(readChosen)), []);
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
        amendLocal(KEYS.settings, change);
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
