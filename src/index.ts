// The public API. Every name here is a promise, so it stays small.
import type { Game, Match } from "./engine/api.types.ts";
import { compileGame, resumeMatch } from "./engine/index.ts";
import { loadSources } from "./node/index.ts";

export type { Game, Match, MatchOptions } from "./engine/api.types.ts";
export { ActionError, OptionError, SaveError } from "./engine/index.ts";
export type {
  Action,
  Argument,
  Choice,
  EntityRef,
  EntityView,
  Fault,
  Forecast,
  GameEvent,
  Option,
  Outcome,
  Reason,
  Refusal,
  StatChange,
  View,
  ZoneRef,
  ZoneView,
} from "./engine/view.types.ts";
export { GameError, type Problem } from "./lang/problems.ts";

/** Reads, checks and compiles a game's folder, or a bundled game by its id. Throws `GameError` with every mistake. */
export async function loadGame(gameIdOrFolder: string): Promise<Game> {
  return compileGame(await loadSources(gameIdOrFolder));
}

/** Carries on from `match.save()`, under the rules that the match was played with. Throws `SaveError`. */
export function resume(save: string): Match {
  return resumeMatch(save);
}
