import { useSettings } from "../settings/settings.tsx";
import type { Language } from "./languages.ts";

/** A hook that gives one part of the page its own words, which are fetched with its code. The Spanish must have all that the English has. */
export function defineWords<Words>(en: Words, es: NoInfer<Words>): () => Words {
  const languages: Readonly<Record<Language, Words>> = { en, es };
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, at the top of a module
  return function useOwnWords(): Words {
    return languages[useSettings().language];
  };
}

/** For example: `counted(2, "card", "cards")` is "2 cards". */
export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString(document.documentElement.lang)} ${count === 1 ? one : many}`;
}
