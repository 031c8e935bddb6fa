import { stringify } from "yaml";
import { idFromName } from "../../../lang/read/ids.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import type { Language } from "../../words/languages.ts";
import type { Files } from "../project/project.types.ts";

/** The least that loads, with a sheet to fill. */
export function emptyGame(name: string, language: Language): Files {
  const id = idFromName(name).replaceAll("_", "-") || "game";
  const game = stringify({ format: 1, id, name, languages: [language], flow: "win" });
  const texts = { [GAME_FILE]: game, "cards.csv": "name,text,icon,color\n" };
  return new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
}
