import { freeGame } from "../../../lang/import/new-game.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import type { Language } from "../../words/languages.ts";
import type { Files } from "../project/project.types.ts";

/** A free table, with a sheet to fill. */
export function emptyGame(name: string, language: Language): Files {
  const texts = { [GAME_FILE]: freeGame(name, language), "cards.csv": "name,text,effect,icon,color\n" };
  return new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
}
