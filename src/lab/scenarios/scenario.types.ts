import type { MatchOptions } from "../../engine/api.types.ts";
import type { Snippet } from "../../lang/declarations.ts";
import type { Place } from "../../lang/problems.ts";

/** A pick as a scenario names it. */
export type NamedPick =
  /** `nth` counts, from 1, among the different entities of that definition that could be picked. */
  | { readonly is: "definition"; readonly id: string; readonly nth: number }
  | { readonly is: "player"; readonly seat: number }
  | { readonly is: "number"; readonly value: number }
  | { readonly is: "nothing" };

/** What a seat does: one of the game's actions, or an answer to a choice. */
export type Move =
  | {
      readonly type: "do";
      readonly action: string;
      readonly picks: readonly NamedPick[];
      readonly ability: number | undefined;
    }
  | { readonly type: "spell"; readonly word: string }
  | { readonly type: "pick"; readonly pick: NamedPick }
  | { readonly type: "branch" | "option"; readonly index: number }
  | { readonly type: "done" };

export const ENDINGS = ["win", "lose", "draw", "none"] as const;
export type Ending = (typeof ENDINGS)[number];

export type Instruction =
  /** `index` is among the file's scripts, or its probes. */
  | { readonly step: "given" | "expect"; readonly index: number }
  | { readonly step: "move"; readonly move: Move }
  | { readonly step: "refuse"; readonly move: Move; readonly because: string | undefined }
  | { readonly step: "outcome"; readonly ending: Ending };

/** Seats count from 0 here, and from 1 in the files. */
export type ScenarioStep = Instruction & {
  readonly at: Place;
  /** As it was written. */
  readonly text: string;
  readonly seat: number | undefined;
};

export interface Scenario {
  readonly name: string;
  readonly at: Place;
  readonly options: MatchOptions;
  readonly seat: number;
  readonly steps: readonly ScenarioStep[];
}

export interface ScenarioFile {
  readonly scenarios: readonly Scenario[];
  readonly scripts: Snippet[];
  readonly probes: Snippet[];
}
