import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import type { Words } from "../words/en.ts";
import { isLanguage, LANGUAGES, type Language, preferredLanguage } from "../words/languages.ts";
import { readPreference, writePreference } from "./preferences.ts";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

const STORAGE_KEY = "cardwright.settings.1";

/** Only what the player has chosen, so that the rest keeps following the browser. */
const chosenSchema = z.partial(z.object({ language: z.string(), muted: z.boolean(), speed: z.enum(SPEEDS) }));
type Chosen = z.infer<typeof chosenSchema>;

interface Settings {
  readonly language: Language;
  readonly words: Words;
  readonly muted: boolean;
  readonly speed: Speed;
  change(change: Chosen): void;
}

const SettingsContext = createContext<Settings | undefined>(undefined);

export function SettingsProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [chosen, setChosen] = useState((): Chosen => readPreference(STORAGE_KEY, chosenSchema) ?? {});
  const settings = useMemo((): Settings => {
    const language = isLanguage(chosen.language) ? chosen.language : preferredLanguage(navigator.languages);
    return {
      language,
      words: LANGUAGES[language].words,
      muted: chosen.muted ?? false,
      speed: chosen.speed ?? "normal",
      change(change: Chosen): void {
        writePreference(STORAGE_KEY, { ...chosen, ...change });
        setChosen({ ...chosen, ...change });
      },
    };
  }, [chosen]);
  useEffect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.speed = settings.speed;
  }, [settings]);
  return <SettingsContext value={settings}>{children}</SettingsContext>;
}

export function useSettings(): Settings {
  const settings = use(SettingsContext);
  if (settings === undefined) throw new Error("useSettings needs a SettingsProvider.");
  return settings;
}

export function useWords(): Words {
  return useSettings().words;
}
