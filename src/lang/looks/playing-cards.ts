import type { Rules } from "../rules/rules.ts";

export interface RankAndSuit {
  readonly rank: number;
  readonly suit: number;
}

/** Spades, hearts, clubs and diamonds, each 100 wide. */
export const SUITS = [
  "M50 2C38 24 6 40 6 61c0 20 26 26 39 9-1 13-6 21-13 28h36c-7-7-12-15-13-28 13 17 39 11 39-9C94 40 62 24 50 2Z",
  "M50 96C36 72 4 56 4 30 4 4 40-2 50 26 60-2 96 4 96 30c0 26-32 42-46 66Z",
  "M38 42a22 22 0 1 1 24 0 22 22 0 1 1-8 27c1 14 6 22 14 29H32c8-7 13-15 14-29a22 22 0 1 1-8-27Z",
  "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z",
];
export const COURT: Readonly<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A" };

/** By rank: how far down are the pips of the two side columns, and those of the middle one. */
const PIPS: Readonly<Record<number, readonly [number[], number[]]>> = {
  2: [[], [0, 100]],
  3: [[], [0, 50, 100]],
  4: [[0, 100], []],
  5: [[0, 100], [50]],
  6: [[0, 50, 100], []],
  7: [[0, 50, 100], [25]],
  8: [
    [0, 50, 100],
    [25, 75],
  ],
  9: [[0, 33, 67, 100], [50]],
  10: [
    [0, 33, 67, 100],
    [17, 83],
  ],
};

/** Undefined for what is not a playing card, or is face down. */
export function rankAndSuit(rules: Rules, stats: Readonly<Record<string, number>>): RankAndSuit | undefined {
  const { rank: rankStat = "", suit: suitStat = "" } = rules.about.table.playingCards ?? {};
  const [rank = 0, suit = 0] = [stats[rankStat], stats[suitStat]];
  return rank > 0 && SUITS[suit - 1] !== undefined ? { rank, suit } : undefined;
}

/** How far across and how far down each pip is, from 0 to 100. An ace or a court card has none. */
export function pipsOf(rank: number): (readonly [number, number])[] {
  const [sides, middle] = PIPS[rank] ?? [[], []];
  return [...sides.flatMap((y) => [[0, y] as const, [100, y] as const]), ...middle.map((y) => [50, y] as const)];
}
