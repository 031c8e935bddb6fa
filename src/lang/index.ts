import type { Extras } from "./check/extras.ts";
import { checkFanOut } from "./check/fan-out.ts";
import { checkGame } from "./check/game.ts";
import { checkDecks } from "./decks/check.ts";
import type { Declarations, Sources } from "./declarations.ts";
import { isError, type Problem, withinLimits } from "./problems.ts";
import { checkMentioned } from "./read/mentions.ts";
import { readDeclarations } from "./read/read.ts";
import { withExcerpts } from "./read/source-text.ts";
import type { Rules } from "./rules/rules.ts";
import { checkTable } from "./table/check.ts";
import { checkWording } from "./wording/check.ts";
import { checkUnnamed } from "./wording/unnamed.ts";

export type { Extras };

const NO_EXTRAS: Extras = { scripts: [], probes: [] };

function checkWhole(
  declarations: Declarations,
  sources: Sources,
  extras: Extras,
): { rules: Rules; problems: Problem[] } {
  const { rules, problems } = checkGame(declarations, extras);
  // The rest is checked against whole rules, so that a mistake in a rule is not reported twice.
  if (problems.some(isError)) return { rules, problems };
  const wording = checkWording(rules);
  const unnamed = wording.some(isError) ? [] : checkUnnamed(rules, declarations);
  const shown = [wording, unnamed, checkTable(rules, sources), checkDecks(rules, sources), checkMentioned(rules)];
  return { rules, problems: [problems, checkFanOut(rules), ...shown].flat() };
}

/** Reads and checks a game. There are rules only if no problem is an error. */
export function readRules(
  sources: Sources,
  extras: Extras = NO_EXTRAS,
): { rules: Rules | undefined; problems: Problem[] } {
  const { declarations, problems: unread } = readDeclarations(sources);
  if (!declarations) return { rules: undefined, problems: unread };
  const stops: Problem[] = [];
  const { rules, problems: mistakes = [] } = withinLimits(stops, () => checkWhole(declarations, sources, extras)) ?? {};
  const problems = withExcerpts([...unread, ...mistakes, ...stops], sources);
  return { rules: problems.some(isError) ? undefined : rules, problems };
}
