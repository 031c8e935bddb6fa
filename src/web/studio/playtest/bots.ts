import type { Rules } from "../../../lang/rules/rules.ts";

/** The game's choice for its experiments comes first. */
export function botsOf({ balance, bots }: Rules): string[] {
  const usual = ["random", "greedy", "search:20", "search:200", "search:1000"];
  return [...new Set([balance.bot, ...bots.map(({ id }) => id), ...usual])];
}
