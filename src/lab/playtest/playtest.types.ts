// A playtest is a match's options and its steps, which are a scenario's. All of this is plain JSON.
import type { Cause, SeenEntity } from "../../engine/inspection/inspection.types.ts";
import type { Action, GameEvent, View, ZoneRef } from "../../engine/view.types.ts";
import type { ParamValue } from "../../lang/params.ts";
import type { Place } from "../../lang/problems.ts";

export interface Deal {
  readonly seed: string;
  readonly players: number;
  readonly params: Readonly<Record<string, ParamValue>>;
}

/** `text` is what a scenario writes after `type`. It names cards, so it outlives an edit to the rules. */
export interface Step {
  readonly type: "given" | "do" | "choose";
  readonly text: string;
  readonly seat: number;
}

export interface Destination extends ZoneRef {
  readonly end: "top" | "bottom";
}

/** A change to the position. Entities go by their ids. */
export type Edit =
  | { readonly type: "create"; readonly definition: string; readonly to: Destination }
  | { readonly type: "move"; readonly entity: number; readonly to: Destination }
  | { readonly type: "remove"; readonly entity: number }
  | { readonly type: "set"; readonly entity: number; readonly stat: string; readonly value: number }
  /** In the rules language, with `you` as that seat. */
  | { readonly type: "steps"; readonly text: string; readonly seat: number };

/** Why a step cannot be taken. */
export type Obstacle =
  | { readonly type: "ended" | "illegal" | "unchanged" }
  /** It makes more entities than can be shown, by the rule at that place. */
  | { readonly type: "crowded"; readonly most: number; readonly at: Place | undefined }
  | { readonly type: "otherSeat"; readonly seat: number }
  | { readonly type: "mistake"; readonly message: string };

/** How far a bot plays on. */
export type Reach = "move" | "turn" | "end";

/** What one step did. Entry 0 is the set-up. */
export interface Entry {
  readonly position: number;
  readonly step: Step | undefined;
  /** For a move: the action, and the place of the step that asked. */
  readonly move: { readonly action: Action; readonly site: string } | undefined;
  /** With nothing hidden. */
  readonly events: readonly GameEvent[];
}

export interface Viewpoint {
  /** Undefined follows the seat that must act. */
  readonly seat: number | undefined;
  /** Whether the table shows the cards that are hidden from the seat. */
  readonly unveiled: boolean;
}

/** A playtest where it stands. */
export interface Scene {
  /** How many steps have been taken. */
  readonly position: number;
  readonly steps: readonly Step[];
  /** How many of them the rules allow, and why the next one is not allowed. */
  readonly length: number;
  readonly obstacle: Obstacle | undefined;
  readonly view: View;
  /** Those of the seat that must act. */
  readonly actions: readonly Action[];
  readonly overview: SeenEntity;
  /** The latest entries, up to the position. */
  readonly log: readonly Entry[];
}

/** A cause, with the text at its place. One in an edit to the position has none. */
export interface QuotedCause extends Cause {
  readonly excerpt: string | undefined;
  readonly shapers: readonly QuotedCause[];
}

export interface Explanation {
  readonly causes: readonly QuotedCause[];
  /** How many links of a very long chain are left out, after `gapAt` of them. */
  readonly omitted: number;
  readonly gapAt: number;
}
