import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import englishFile from "word-list";

function readSpanish(): string {
  const file = createRequire(import.meta.url).resolve("an-array-of-spanish-words");
  const words: string[] = JSON.parse(readFileSync(file, "utf8"));
  return words.join("\n");
}

/** The text of a built-in word list, or undefined if there is none of that name. */
export function readWordList(name: string): string | undefined {
  if (name === "english") return readFileSync(englishFile, "utf8");
  return name === "spanish" ? readSpanish() : undefined;
}
