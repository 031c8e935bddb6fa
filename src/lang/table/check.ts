// The mistakes in a game's `table:` section that its schema cannot see.
import type { Sources } from "../declarations.ts";
import { errorAt, type Problem } from "../problems.ts";
import { locatorIn } from "../read/locate.ts";
import type { Rules } from "../rules/rules.ts";
import { checkFaces } from "./face-check.ts";
import { checkNames } from "./name-check.ts";
import type { TableProblem } from "./table.types.ts";

const COMPASS_SEATS = 4;

/** Fields that are right only together. */
function* checkCombinations({ about: { table, players } }: Rules): Generator<TableProblem> {
  if (table.zones?.players?.widget === "compass" && players.max > COMPASS_SEATS)
    yield { path: ["zones", "players", "widget"], message: `a compass seats at most ${COMPASS_SEATS} players` };
  for (const [id, { widget, row, column, exits }] of Object.entries(table.zones ?? {})) {
    if (widget === "map" && !(row && column && exits))
      yield { path: ["zones", id], message: "a map needs row, column and exits" };
  }
  for (const [index, { zone, stat, scope }] of (table.results ?? []).entries()) {
    if ([zone, stat, scope].filter((name) => name !== undefined).length !== 1)
      yield { path: ["results", index], message: "a result needs exactly one of zone, stat and scope" };
  }
}

export function checkTable(rules: Rules, sources: Sources): Problem[] {
  const locate = locatorIn(sources, "table");
  return [...checkNames(rules), ...checkCombinations(rules), ...checkFaces(rules)].map(({ path, ...problem }) => ({
    ...errorAt(locate(path, true), problem.message),
    ...problem,
  }));
}
