import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { isWorthShowing, readingsOf, type Shown } from "../readings.ts";
import { Badges } from "../widgets/stats.tsx";

export interface Face {
  readonly rank: number;
  readonly suit: number;
}

/** Spades, hearts, clubs and diamonds, each 100 wide. */
const SUITS = [
  "M50 2C38 24 6 40 6 61c0 20 26 26 39 9-1 13-6 21-13 28h36c-7-7-12-15-13-28 13 17 39 11 39-9C94 40 62 24 50 2Z",
  "M50 96C36 72 4 56 4 30 4 4 40-2 50 26 60-2 96 4 96 30c0 26-32 42-46 66Z",
  "M38 42a22 22 0 1 1 24 0 22 22 0 1 1-8 27c1 14 6 22 14 29H32c8-7 13-15 14-29a22 22 0 1 1-8-27Z",
  "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z",
];
const COURT: Readonly<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A" };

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
export function faceOf({ rules }: Pick<Kit, "rules">, { stats }: Pick<Shown, "stats">): Face | undefined {
  const { rank: rankStat = "", suit: suitStat = "" } = rules.about.table.faces ?? {};
  const [rank = 0, suit = 0] = [stats[rankStat], stats[suitStat]];
  return rank > 0 && SUITS[suit - 1] !== undefined ? { rank, suit } : undefined;
}

function Suit({ suit, at }: { readonly suit: number; readonly at?: readonly [number, number] }): ReactNode {
  const style = at && { left: `${at[0]}%`, top: `${at[1]}%`, rotate: at[1] > 50 ? "180deg" : undefined };
  return (
    <svg className="icon" viewBox="0 0 100 100" aria-hidden="true" style={style}>
      <path d={SUITS[suit - 1]} />
    </svg>
  );
}

/** Its rank and its suit, as in its corner. */
export function Index({ face: { rank, suit } }: { readonly face: Face }): ReactNode {
  return (
    <span className="index" data-red={suit % 2 === 0} aria-hidden="true">
      {COURT[rank] ?? rank}
      <Suit suit={suit} />
    </span>
  );
}

export function PlayingCard({ shown, face }: { readonly shown: Shown; readonly face: Face }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { dims = "", lifts = "" } = kit.rules.about.table.faces ?? {};
  const readings = readingsOf(kit, view.params, shown).filter(({ widget, value }) => isWorthShowing(widget, value));
  const [sides, middle] = PIPS[face.rank] ?? [[], []];
  const pips = [...sides.flatMap((y) => [[0, y] as const, [100, y] as const]), ...middle.map((y) => [50, y] as const)];
  const icon = kit.definition(shown.definition)?.look.icon;
  return (
    <span
      className="card playing"
      data-red={face.suit % 2 === 0}
      data-dimmed={Boolean(shown.stats[dims])}
      data-lifted={Boolean(shown.stats[lifts])}
      style={{ "--wash": readings.findLast(({ color }) => color !== undefined)?.color }}
    >
      <Index face={face} />
      {pips.length > 0 ? (
        <span className="pips">
          {pips.map((at) => (
            <Suit key={at.join()} suit={face.suit} at={at} />
          ))}
        </span>
      ) : (
        <span className="court" data-framed={icon !== undefined}>
          {icon !== undefined && <Icon name={icon} />}
          <Suit suit={face.suit} />
        </span>
      )}
      <Badges holder={shown} readings={readings} />
    </span>
  );
}
