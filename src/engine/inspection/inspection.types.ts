// What a designer may see of a match, and no seat may. It is plain JSON in no human language.
import type { Place } from "../../lang/problems.ts";
import type { EntityRef, GameEvent } from "../view.types.ts";

export interface SeenStat {
  /** What a step sets. */
  readonly base: number;
  /** After all modifiers. */
  readonly value: number;
}

export interface SeenEntity extends EntityRef {
  readonly definition: string;
  readonly kind: string;
  /** The seats that know which entity this is. */
  readonly knownTo: readonly number[];
  /** Only those that are numbers. */
  readonly stats: Readonly<Record<string, SeenStat>>;
  /** Each from the bottom, or the left. */
  readonly zones: Readonly<Record<string, readonly SeenEntity[]>>;
}

/** What sort of rule ran. */
export type Role =
  | { readonly type: "flow" | "checks" | "script" | "other" }
  | { readonly type: "verb"; readonly event: GameEvent }
  | { readonly type: "action"; readonly action: string; readonly subject: string | undefined }
  | { readonly type: "effect" | "cost"; readonly definition: string }
  | { readonly type: "full" | "empty"; readonly zone: string }
  /** With no definition, it is one of the game's own rules. */
  | {
      readonly type: "before" | "instead" | "after";
      readonly definition: string | undefined;
      readonly keyword: string | undefined;
    };

/** One link of the chain of rules that led to an event. */
export interface Cause {
  readonly role: Role;
  /** The step that set off the next link, or else where the rule is written. */
  readonly at: Place;
  /** For a verb: the `before` rules that ran first, and may have changed it. */
  readonly shapers: readonly Cause[];
}
