import type { Outcome, View } from "../../engine/view.types.ts";
import type { Text } from "../../lang/declarations.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { ownPlayer } from "./entities.ts";

export type Result = "won" | "lost" | "drawn";

export interface Summary {
  readonly result: Result;
  readonly figures: readonly { readonly label: Text | string; readonly value: number }[];
}

export function resultFor(seat: number, { winners, losers }: Outcome): Result {
  if (winners.includes(seat)) return "won";
  return losers.includes(seat) || winners.length > 0 ? "lost" : "drawn";
}

/** How a match ended for the seat, with the figures that its game declares. Undefined until it has. */
export function summarize(rules: Rules, view: View): Summary | undefined {
  if (view.outcome === undefined) return undefined;
  const result = resultFor(view.seat, view.outcome);
  const player = ownPlayer(view);
  const figures = (rules.about.table.results ?? [])
    .filter(({ when = result }) => when === result)
    .map(({ label, zone, stat, scope }) => {
      if (zone !== undefined)
        return { label, value: (player?.zones[zone] ?? view.table.zones[zone])?.entities.length ?? 0 };
      if (stat !== undefined) return { label, value: player?.stats[stat] ?? view.table.stats[stat] ?? 0 };
      return { label, value: view.scopes[scope ?? ""]?.count ?? 0 };
    });
  return { result, figures };
}
