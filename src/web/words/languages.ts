import type { Text } from "../../lang/declarations.ts";
import { en, type Words } from "./en.ts";
import { es } from "./es.ts";

export const LANGUAGES = {
  en: { name: "English", words: en },
  es: { name: "Español", words: es },
} as const satisfies Record<string, { name: string; words: Words }>;

export type Language = keyof typeof LANGUAGES;

export function isLanguage(code: unknown): code is Language {
  return typeof code === "string" && Object.hasOwn(LANGUAGES, code);
}

/** The first of a browser's languages that the table speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.split("-")[0]?.toLowerCase()).find(isLanguage) ?? "en";
}

export function inLanguage(text: Text | string, language: Language): string {
  return typeof text === "string" ? text : (text[language] ?? Object.values(text)[0] ?? "");
}

export function capitalized(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}
