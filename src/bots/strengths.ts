import type { Rules } from "../lang/rules/rules.ts";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

const USUAL_BOTS: Readonly<Record<Strength, string>> = { easy: "search:20", normal: "search:200", hard: "search:1000" };

/** The bot that sits at a table at this strength. */
export function botName(rules: Rules, strength: Strength): string {
  return rules.about.table.bots?.[strength] ?? USUAL_BOTS[strength];
}
