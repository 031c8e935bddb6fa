// A channel's rules are known when the game is compiled, so the code that walks its hooks can call them by name.
import type { Standing } from "../../lang/rules/steps.ts";
import type { Layout, StandingInfo } from "../state/program.ts";

/** Up to this many rules of a channel are called by name, so that they can be inlined. More go through a table. */
export const MOST_NAMED = 24;

export function rulesByChannel({ standings }: Layout, sort: Standing["rule"]): Map<number, StandingInfo[]> {
  const byChannel = new Map<number, StandingInfo[]>();
  for (const rule of standings.all) {
    if (rule.standing.rule !== sort) continue;
    const rules = byChannel.get(rule.channel) ?? [];
    byChannel.set(rule.channel, rules);
    rules.push(rule);
  }
  return byChannel;
}
