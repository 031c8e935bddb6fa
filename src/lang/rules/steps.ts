import type { Place } from "../problems.ts";
import type { Call, Expression } from "./expressions.ts";
import type { Local } from "./types.ts";

/** The stages of a number, in the order in which they apply. Rounding down comes before `cap`. Only modifiers `swap`. */
export type Stage = "set" | "raise" | "lower" | "multiply" | "cap" | "swap";

/** With no scope it lasts until its subject changes zone, or for good. */
export interface Duration {
  readonly scope?: string;
  /** Only a scope that begins after this step counts. */
  readonly next: boolean;
  /** Only this player's scopes count. */
  readonly of?: Expression;
}

export type Position = "top" | "bottom" | "random" | Expression;

/** The moment in a verb's event that a trigger waits for. */
export interface EventPattern {
  readonly verb: string;
  /** The verb's slots, then `source` and `actor`. */
  readonly slots: readonly Local[];
  readonly source: Local;
  readonly actor: Local;
  /** A test for each slot that the pattern narrows, by slot name. */
  readonly filters: Readonly<Record<string, Expression>>;
  readonly by?: Expression;
  readonly where?: Expression;
}

export type ModifierTarget =
  /** `subjects` is an entity or a list. */
  | { readonly on: "stat"; readonly stat: string; readonly subjects: Expression }
  /** Without `subjects` it holds whenever the rule's `you` asks. With them, for those arguments, or else those players. */
  | { readonly on: "value"; readonly value: string; readonly subjects?: Expression }
  | { readonly on: "param"; readonly param: string; readonly subjects?: Expression };

/** A rule that waits on an entity, or on the game, until something calls on it. */
export type Standing = {
  /** Its place in the source, which names it in a save. */
  readonly id: string;
  readonly at: Place;
  readonly self: Local;
  readonly you: Local;
  /** The entity that carries it: `this`, unless the ability is a copy. */
  readonly host: Local;
  /** Variables of the step that made it, frozen at that moment. */
  readonly captures: readonly Local[];
  /** A rule about `this` works in every zone; others only in active zones, or in `zone`. */
  readonly anywhere: boolean;
  readonly zone?: string;
  /** For a keyword's rule: it works only while its host has the keyword. */
  readonly keyword?: string;
} & (
  | {
      readonly rule: "trigger";
      readonly phase: "before" | "instead" | "after";
      readonly pattern: EventPattern;
      /** It fires once and ends, or once in each such scope. */
      readonly once?: { readonly scope?: string };
      readonly routine: string;
    }
  | {
      readonly rule: "modifier";
      readonly target: ModifierTarget;
      readonly stage: Stage;
      /** May read `item`, the subject. */
      readonly amount: Expression;
      readonly item: Local;
      readonly when?: Expression;
      /** For a swap: the other stat. */
      readonly partner?: string;
    }
  | {
      readonly rule: "forbid";
      readonly action: string;
      readonly picks: readonly Local[];
      readonly actor: Local;
      readonly where?: Expression;
    }
  /** Its host also has the printed standing rules of another entity. */
  | { readonly rule: "copy"; readonly of: Expression }
);

export type StandingOf<Rule extends Standing["rule"]> = Extract<Standing, { readonly rule: Rule }>;

export type Instruction =
  | { readonly do: "call"; readonly call: Call }
  | { readonly do: "pay"; readonly cost: Expression; readonly you: Expression }
  | { readonly do: "let"; readonly local: Local; readonly value: Expression }
  | { readonly do: "assign"; readonly local: Local; readonly stage: Stage; readonly amount: Expression }
  /** In a `before` rule: changes slot `slot` of the event. */
  | {
      readonly do: "adjust";
      readonly local: Local;
      readonly slot: number;
      readonly stage: Stage;
      readonly amount: Expression;
    }
  /** `amount` may read `item`, each subject in turn. Giving a keyword sets it to 1, and taking it to 0. */
  | {
      readonly do: "write";
      readonly stat: string;
      readonly subjects: Expression;
      readonly item: Local;
      readonly stage: Stage;
      readonly amount: Expression;
    }
  | { readonly do: "if"; readonly test: Expression; readonly yes: readonly Step[]; readonly no: readonly Step[] }
  | { readonly do: "repeat"; readonly count: Expression; readonly body: readonly Step[] }
  | { readonly do: "while"; readonly test: Expression; readonly body: readonly Step[] }
  /** Also `as PLAYER`, whose `item` is a new `you`. It skips an entity that has changed zone since the loop began. */
  | { readonly do: "each"; readonly item: Local; readonly list: Expression; readonly body: readonly Step[] }
  | { readonly do: "during"; readonly scope: string; readonly you: Expression; readonly body: readonly Step[] }
  | { readonly do: "end"; readonly scope: string }
  /** `stop` leaves the rule, and `break` (written `stop repeating`) the nearest loop. */
  | { readonly do: "stop" | "break" | "settle" }
  | { readonly do: "finish"; readonly result: "win" | "lose" | "tie"; readonly you: Expression }
  | { readonly do: "move"; readonly subjects: Expression; readonly to: Expression; readonly position: Position }
  /** Moves the top entity under both zones' policies. If none moves, the rest of the block is skipped. */
  | { readonly do: "pull"; readonly from: Expression; readonly to: Expression; readonly local?: Local }
  /** From definitions; from entities it makes linked copies. */
  | {
      readonly do: "create";
      readonly subjects: Expression;
      readonly to: Expression;
      readonly position: Position;
      readonly source: Expression;
      readonly local?: Local;
    }
  | { readonly do: "remove" | "silence"; readonly subjects: Expression }
  | { readonly do: "transform"; readonly subjects: Expression; readonly into: Expression }
  | { readonly do: "shuffle"; readonly zone: Expression }
  /** To every seat, unless `to` names a player. */
  | { readonly do: "reveal"; readonly subjects: Expression; readonly to?: Expression }
  /** Runs a play again, or makes a play of any other entity and runs that. `declare` only makes it. */
  | { readonly do: "resolve" | "declare"; readonly subjects: Expression; readonly you: Expression }
  /** `local` is one thing where `max` is the number 1, and otherwise a list in the order picked. */
  | {
      readonly do: "choose";
      readonly chooser: Expression;
      readonly options: Expression;
      readonly min: Expression;
      readonly max: Expression | "all";
      readonly ordered: boolean;
      /** The picks must spell a word, and are made all at once. None at all will do too. */
      readonly spells: boolean;
      /** The options are not shown to the chooser. */
      readonly blind: boolean;
      readonly evenIfForced: boolean;
      readonly local: Local;
    }
  | { readonly do: "either"; readonly chooser: Expression; readonly branches: readonly (readonly Step[])[] }
  /** `may` asks, and `try` does not. `possible` is the needs of the first step of `yes`. */
  | {
      readonly do: "may" | "try";
      readonly chooser: Expression;
      readonly possible: Expression;
      readonly yes: readonly Step[];
      readonly no: readonly Step[];
    }
  /** With `unlessForced`, a pass that is the only legal action is taken unasked. */
  | {
      readonly do: "offer";
      readonly actions: readonly string[];
      readonly you: Expression;
      readonly unlessForced: boolean;
    }
  /** Starts a standing rule. */
  | {
      readonly do: "lasting";
      readonly standing: Standing;
      readonly duration: Duration;
      readonly self: Expression;
      readonly you: Expression;
    }
  /** Gives each subject a modifier of its own, for an amount fixed now. `standing` captures that amount. */
  | {
      readonly do: "bonus";
      readonly standing: StandingOf<"modifier">;
      readonly duration: Duration;
      readonly subjects: Expression;
      readonly item: Local;
      readonly amount: Expression;
    };

export type Step = Instruction & { readonly at: Place };
export type StepOf<Do extends Instruction["do"]> = Step & { readonly do: Do };
