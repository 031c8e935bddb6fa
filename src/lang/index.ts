import type { Extras } from "./check/extras.ts";
import { checkGame } from "./check/game.ts";
import { checkDecks } from "./decks/check.ts";
import type { Sources } from "./declarations.ts";
import { formatPlace, type Problem } from "./problems.ts";
import { checkMentioned } from "./read/mentions.ts";
import { readDeclarations, withExcerpts } from "./read/read.ts";
import { checkTable } from "./read/table-check.ts";
import type { Rules } from "./rules/rules.ts";
import { checkWording } from "./wording/check.ts";

export type { Extras };

const isError = ({ severity }: Problem): boolean => severity === "error";

const NO_EXTRAS: Extras = { scripts: [], probes: [] };

/** Reads and checks a game. There are rules only if no problem is an error. */
export function readRules(
  sources: Sources,
  extras: Extras = NO_EXTRAS,
): { rules: Rules | undefined; problems: Problem[] } {
  const { declarations, problems: unread } = readDeclarations(sources);
  if (!declarations) return { rules: undefined, problems: unread };
  const { rules, problems: mistakes } = checkGame(declarations, extras);
  // Text and layout are checked against whole rules, so that a mistake in a rule is not reported twice.
  const shown = mistakes.some(isError)
    ? []
    : [...checkWording(rules), ...checkTable(rules, sources), ...checkDecks(rules, sources), ...checkMentioned(rules)];
  const all = [...unread, ...mistakes, ...shown];
  const distinct = new Map(all.map((problem) => [`${formatPlace(problem)} ${problem.message}`, problem]));
  const problems = withExcerpts([...distinct.values()], sources);
  return { rules: problems.some(isError) ? undefined : rules, problems };
}
