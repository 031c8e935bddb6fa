import type { CompiledGame } from "../engine/api.types.ts";
import { compileGame, OptionError } from "../engine/index.ts";
import type { About } from "../lang/about.types.ts";
import { formatProblem } from "../lang/problems.ts";
import type { Rules } from "../lang/rules/rules.ts";
import { unautomated, unautomatedWarning } from "../lang/rules/unautomated.ts";
import { loadSources } from "../node/index.ts";
import { tell } from "./output.ts";

/** Compiles a game and tells its warnings. Throws `GameError` if it has mistakes. */
export async function openGame(gameIdOrFolder: string): Promise<CompiledGame> {
  const game = compileGame(await loadSources(gameIdOrFolder));
  for (const warning of game.warnings) tell(formatProblem(warning));
  return game;
}

/** Says which cards have text but no rules, by the names of at most `most`, and returns the ids of all. */
export function tellUnautomated(rules: Rules, most?: number): string[] {
  const warning = unautomatedWarning(rules, most);
  if (warning) tell(`note: ${warning.message}`);
  return unautomated(rules).map(({ id }) => id);
}

/** A game's name in its first language. */
export function titleOf({ id, name, languages }: About): string {
  return name[languages[0]] ?? id;
}

/** The language that --lang names, or else the game's first. */
export function languageOf({ languages }: About, wanted: string = languages[0]): string {
  if (languages.includes(wanted)) return wanted;
  throw new OptionError(`the game has no language "${wanted}" (it has ${languages.join(", ")})`);
}
