import { checkGame, type Extras } from "./check/game.ts";
import type { Sources } from "./declarations.ts";
import { formatPlace, type Problem } from "./problems.ts";
import { readDeclarations, withExcerpts } from "./read/read.ts";
import type { Rules } from "./rules/rules.ts";

export type { Extras };

const NO_EXTRAS: Extras = { scripts: [], probes: [] };

/** Reads and checks a game. There are rules only if no problem is an error. */
export function readRules(
  sources: Sources,
  extras: Extras = NO_EXTRAS,
): { rules: Rules | undefined; problems: Problem[] } {
  const { declarations, problems: unread } = readDeclarations(sources);
  if (!declarations) return { rules: undefined, problems: unread };
  const { rules, problems: mistakes } = checkGame(declarations, extras);
  const distinct = new Map(
    [...unread, ...mistakes].map((problem) => [`${formatPlace(problem)} ${problem.message}`, problem]),
  );
  const problems = withExcerpts([...distinct.values()], sources);
  return { rules: problems.some(({ severity }) => severity === "error") ? undefined : rules, problems };
}
