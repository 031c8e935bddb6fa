import type { Fraction } from "./fractions.ts";

/** How many cards of one group are wanted. */
export interface Need {
  readonly least: number;
  /** Infinity where there is no limit. */
  readonly most: number;
}

/** Cards that the needs cannot tell apart. */
export interface Lot {
  readonly count: number;
  /** Bit `i` is set if they count towards need `i`. */
  readonly groups: number;
}

export interface Question {
  /** The whole deck. */
  readonly lots: readonly Lot[];
  /** All must hold at once. */
  readonly needs: readonly Need[];
  readonly hand: number;
  readonly perTurn: number;
  readonly firstTurnDraws: boolean;
  /** The turn that is asked about, from 1. */
  readonly turn: number;
  /** How often an opening hand that fails is shuffled back and drawn again. */
  readonly mulligans: number;
  /** Whether the last hand, if it fails, then swaps the cards that do not help. */
  readonly replace: boolean;
}

export interface TurnOdds {
  readonly turn: number;
  readonly seen: number;
  readonly chance: Fraction;
}

/** One group among the cards seen, with no mulligan. */
export interface Spread {
  readonly copies: number;
  readonly mean: Fraction;
  /** The chance of exactly 0, 1, 2 and so on. */
  readonly exactly: readonly Fraction[];
}

export interface Odds extends TurnOdds {
  readonly size: number;
  readonly spreads: readonly Spread[];
  readonly turns: readonly TurnOdds[];
  /** The turn on which the last card is seen, if it ever is. */
  readonly cycle: number | undefined;
  /** The mean of the first turn on which the needs hold. Undefined if they may never, or if one has an upper limit. */
  readonly firstHit: Fraction | undefined;
  /** The chance with one more card in the deck: of no group, and of each group alone. */
  readonly dilution: { readonly miss: Fraction; readonly hits: readonly Fraction[] };
}
