import { useState } from "react";
import type { Sources } from "../../lang/declarations.ts";
import type { CheckedGame } from "./project/project.types.ts";

/** The game's own files in which two versions differ. */
export function changedFiles({ files: a }: Sources, { files: b }: Sources): string[] {
  return Object.keys({ ...a, ...b }).filter((path) => a[path] !== b[path]);
}

/** The game, as one object for as long as its rules stay the same: a new scenario or picture changes nothing. */
export function useSameRules(game: CheckedGame): CheckedGame {
  const [kept, keep] = useState(game);
  if (kept === game || changedFiles(kept.sources, game.sources).length === 0) return kept;
  keep(game);
  return game;
}
