// Odds as JSON and as a spreadsheet.
import { type Cell, formatCsv } from "../csv.ts";
import { decimal, formatFraction } from "./fractions.ts";
import { tailsOf } from "./odds.ts";
import type { Need, Odds } from "./odds.types.ts";

export interface NamedNeed extends Need {
  readonly name: string;
}

interface GroupReport {
  readonly name: string;
  readonly copies: number;
  readonly atLeast: number;
  readonly atMost: number | null;
  readonly mean: number;
  readonly distribution: readonly Readonly<Record<"count" | "exactly" | "atLeast" | "atMost", number>>[];
}

export interface OddsReport {
  readonly probability: number;
  readonly fraction: string;
  readonly deck: number;
  readonly seen: number;
  readonly groups: readonly GroupReport[];
  readonly turns: readonly Readonly<Record<"turn" | "seen" | "probability", number>>[];
  readonly cycleTurns: number | null;
  readonly firstHitTurn: number | null;
  readonly dilution: { readonly miss: number; readonly hits: readonly number[] };
}

export function reportOdds(odds: Odds, needs: readonly NamedNeed[]): OddsReport {
  const groups = odds.spreads.map((spread, index): GroupReport => {
    const { name = "", least = 0, most = Infinity } = needs[index] ?? {};
    const distribution = tailsOf(spread).map(({ count, exactly, atLeast, atMost }) => ({
      count,
      exactly: decimal(exactly),
      atLeast: decimal(atLeast),
      atMost: decimal(atMost),
    }));
    const atMost = most === Infinity ? null : most;
    return { name, copies: spread.copies, atLeast: least, atMost, mean: decimal(spread.mean), distribution };
  });
  return {
    probability: decimal(odds.chance),
    fraction: formatFraction(odds.chance),
    deck: odds.size,
    seen: odds.seen,
    groups,
    turns: odds.turns.map(({ turn, seen, chance }) => ({ turn, seen, probability: decimal(chance) })),
    cycleTurns: odds.cycle ?? null,
    firstHitTurn: odds.firstHit ? decimal(odds.firstHit) : null,
    dilution: { miss: decimal(odds.dilution.miss), hits: odds.dilution.hits.map(decimal) },
  };
}

export function oddsCsv({ probability, groups, turns, cycleTurns, firstHitTurn, dilution }: OddsReport): string {
  const rowsOf = ({ name, mean, distribution }: GroupReport, index: number): Cell[][] => [
    ["mean", name, undefined, mean],
    ...(["exactly", "atLeast", "atMost"] as const).flatMap((figure) =>
      distribution.map((row) => [figure, name, row.count, row[figure]]),
    ),
    ["oneMoreHit", name, undefined, dilution.hits[index]],
  ];
  return formatCsv([
    ["figure", "group", "number", "value"],
    ["probability", undefined, undefined, probability],
    ...turns.map((row) => ["turn", undefined, row.turn, row.probability]),
    ["cycleTurns", undefined, undefined, cycleTurns ?? undefined],
    ["firstHitTurn", undefined, undefined, firstHitTurn ?? undefined],
    ["oneMoreMiss", undefined, undefined, dilution.miss],
    ...groups.flatMap(rowsOf),
  ]);
}
