import { stringify } from "yaml";
import { idFromName } from "../read/ids.ts";

const HELP: Readonly<Record<string, string>> = {
  en: "Play as you would at a real table. Drag a card to move it, or tap it for all that you can do with it.",
  es: "Juega como en una mesa de verdad. Arrastra una carta para moverla, o tócala para ver todo lo que puedes hacer.",
};

export function gameId(name: string): string {
  return idFromName(name).replaceAll("_", "-") || "game";
}

/** The game.yaml of a game that has no rules yet, and is played on the free table. */
export function freeGame(name: string, language = "en"): string {
  const help = Object.hasOwn(HELP, language) ? HELP[language] : undefined;
  const game = stringify({ format: 1, id: gameId(name), name, help }, { lineWidth: 0 });
  return `${game}languages: [${language}]\nuses: [free-table]\nparams: { handSize: 5 }\n`;
}

/** "dragon-duel.xlsx" becomes "Dragon duel". */
export function titleFrom(fileName: string): string {
  const words = fileName
    .replace(/\.(csv|tsv|txt|xls[xm]|ya?ml)$/i, "")
    .replace(/[-_\s]+/g, " ")
    .trim();
  return words.replace(/^./u, (letter) => letter.toUpperCase());
}
