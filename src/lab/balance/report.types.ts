// The result of `cardwright balance`. It is plain JSON, and a stored format. Rates are fractions, and intervals are 95%.
import type { Range } from "../../lang/balance/balance.types.ts";
import type { FaultReport } from "../report.ts";
import type { Estimate } from "../studies/estimates.ts";

export const REPORT_FORMAT = 1;

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** After correcting for the number of things tested. `unclear` is too few games to tell. */
export type Verdict = "better" | "worse" | "unclear";

export interface Effect {
  /** The change in win rate. */
  readonly impact: number;
  readonly interval: Range;
  /** Pairs of matches on one seed. */
  readonly runs: number;
  /** The change in the finer outcome. */
  readonly finer?: Estimate | undefined;
  /** By the finer outcome where the report is `saturated`, and otherwise by the win rate. */
  readonly verdict: Verdict;
}

export interface CardEffect extends Named, Effect {
  readonly text: string;
  /** Of the choices that offered it, those in which the bot took it. */
  readonly pickRate?: Estimate | undefined;
  /** Of the turns in which it could be played, those in which it was. */
  readonly playRate?: Estimate | undefined;
  /** Its worth by the game's budget, less its cost. */
  readonly surplus?: number | undefined;
}

export interface ExperimentReport extends Named {
  /** What was set against what, in a sentence. */
  readonly method: string;
  /** Each card is set against other cards, and not against going without, so about half of them are below 0. */
  readonly relative: boolean;
  /** The best first. */
  readonly cards: readonly CardEffect[];
}

/** What two cards are worth together, beyond the sum of each alone. */
export interface PairEffect extends Effect {
  readonly cards: readonly [Named, Named];
}

export interface Share {
  readonly label: string;
  readonly share: Estimate;
}

export interface PlanReport extends Named {
  /** Of all seats in all matches, those that followed it. */
  readonly share: Estimate;
  readonly wins: number;
  readonly winRate: Estimate;
}

export interface EnemyReport extends Named {
  /** Until it or the player falls. */
  readonly turns: Estimate;
  /** How often the player does not lose to it. */
  readonly survival: Estimate;
  /** The game's measures that are `per: turn`. */
  readonly perTurn: readonly { readonly name: string; readonly mean: Estimate }[];
  readonly verdict?: "short" | "long" | "within" | "unclear" | undefined;
}

export interface Price extends Named {
  readonly cost: number;
  /** In points of cost. */
  readonly worth: number;
}

export interface BudgetReport {
  /** The baseline, in words. */
  readonly baseline: string;
  readonly priced: readonly Price[];
  readonly unpriced: readonly (Named & { readonly why: string })[];
}

/** A match that can be watched. */
export interface Replay {
  readonly label: string;
  readonly seed: string;
  /** A name for the save, such as `longest.json`. */
  readonly file: string;
  /** Left out of the command's JSON. */
  readonly save?: string | undefined;
}

export interface LoopReport {
  /** The fewest that set it off. A card is listed once for each copy. */
  readonly cards: readonly string[];
  readonly names: readonly string[];
  /** `endless` had to be stopped by the engine. In a `runaway` the player can go on for as long as they like. */
  readonly type: "endless" | "runaway";
  readonly detail: string;
  readonly replay: Replay;
}

export type Section =
  "cards" | "pairs" | "rewards" | "matches" | "seats" | "decks" | "skill" | "enemies" | "budget" | "loops" | "faults";

export interface Finding {
  readonly tone: "problem" | "note" | "good" | "unsure";
  readonly section: Section;
  readonly text: string;
}

/** A part that does not apply to the game is absent, or empty. */
export interface BalanceReport {
  readonly format: typeof REPORT_FORMAT;
  readonly game: string;
  readonly title: string;
  /** Gives the same figures again, unless `interrupted`. */
  readonly command: string;
  readonly seed: string;
  readonly bot: string;
  /** Pairs of matches for each card. */
  readonly runs: number;
  readonly matches: number;
  readonly seconds: number;
  readonly interrupted: boolean;
  readonly findings: readonly Finding[];
  /** The name of the finer outcome. */
  readonly finer?: string | undefined;
  /** The bot nearly always wins, or nearly always loses, so verdicts and ranks go by the finer outcome. */
  readonly saturated: boolean;
  /** Those of the first experiment. */
  readonly cards: readonly CardEffect[];
  readonly experiments: readonly ExperimentReport[];
  readonly pairs: readonly PairEffect[];
  /** Taking every reward, against skipping every one. */
  readonly rewards?: (Effect & { readonly taking: Estimate; readonly skipping: Estimate }) | undefined;
  /** Win rates. */
  readonly seats: readonly Estimate[];
  readonly draws: Estimate;
  /** The first seat's win rate, less the mean of the others'. */
  readonly firstSeatEdge?: Estimate | undefined;
  readonly length: {
    readonly unit: "turns" | "decisions";
    readonly mean: Estimate;
    readonly histogram: readonly Share[];
  };
  /** Where the runs of a solo game end. */
  readonly endings: readonly Share[];
  readonly plans: readonly PlanReport[];
  /** `matrix[row][column]` is how often the row's deck wins, over both seats. It is null where they are the same. */
  readonly decks?:
    | {
        readonly list: readonly (Named & { readonly winRate: Estimate })[];
        readonly matrix: readonly (readonly (Estimate | null)[])[];
      }
    | undefined;
  /** With several seats, each bot plays against others that are `against`. */
  readonly skill: {
    readonly against?: string | undefined;
    readonly bots: readonly {
      readonly bot: string;
      readonly winRate: Estimate;
      readonly finer?: Estimate | undefined;
    }[];
  };
  readonly enemies?: { readonly target?: Range | undefined; readonly list: readonly EnemyReport[] } | undefined;
  readonly budget?: BudgetReport | undefined;
  readonly loops: readonly LoopReport[];
  /** How many sets of cards were tried for loops. */
  readonly loopTrials: number;
  readonly faults: readonly FaultReport[];
  /** The longest, the shortest, and those that met a faulty rule. */
  readonly oddRuns: readonly Replay[];
}
