// Which choices the table may answer by passing, from the game's `table.passing`.

import type { TableLayout } from "../lang/table/schema.ts";
import type { Action } from "./view.types.ts";

type Passing = TableLayout["passing"];

const isAmong = (action: Action, ids: readonly string[] = []): boolean =>
  action.type === "do" && ids.includes(action.action);

/** The way to decline a chance to respond. Whether there is one does not depend on a hand. */
export function windowPass(passing: Passing, actions: readonly Action[]): Action | undefined {
  return actions.find((action) => isAmong(action, passing?.windows));
}

/** The pass of a player who can do nothing else that counts. */
export function forcedPass(passing: Passing, actions: readonly Action[]): Action | undefined {
  const [only, other] = actions.filter((action) => !isAmong(action, passing?.ignore));
  return only && !other && (isAmong(only, passing?.windows) || isAmong(only, passing?.also)) ? only : undefined;
}
