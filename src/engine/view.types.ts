// All that leaves the engine for a seat. It is plain JSON in no human language: `Wording` puts it into words.
import type { Argument, EntityRef, Forecast, GameEvent, Outcome, Reason, StatChange } from "../lang/events.types.ts";

export type * from "../lang/events.types.ts";

export interface EntityView extends EntityRef {
  readonly kind?: string;
  /** The id of the player, or other acting entity, that controls it. */
  readonly controller?: number;
  /** After all modifiers. Keywords are stats too, above 0 when present. Empty when face down. */
  readonly stats: Readonly<Record<string, number>>;
  readonly zones: Readonly<Record<string, ZoneView>>;
  /** What its effect would do if it resolved now, up to the first random or hidden step. */
  readonly forecast?: readonly Forecast[];
  /** Where that depends on its target: what it would do to each, by id. */
  readonly aimed?: Readonly<Record<number, readonly Forecast[]>>;
  /** For a play that waits on a stack: its card, its targets, and which of the card's abilities it is, if any. */
  readonly play?: { readonly card: Argument; readonly picks: readonly Argument[]; readonly ability?: number };
}

export interface ZoneView {
  /** From the bottom, or the left, to the top. Face-down entities have only an id. */
  readonly entities: readonly EntityView[];
  /** How many of each definition it holds, where the seat knows that but not their order. */
  readonly contents?: Readonly<Record<string, number>>;
}

/** `step` is the number of actions taken before it, so an action goes stale as soon as the match moves on. */
export type Action = {
  readonly step: number;
} /** `ability` is the index of the ability that it uses, among those of the entity picked. */ & (
  | { readonly type: "do"; readonly action: string; readonly picks: readonly Argument[]; readonly ability?: number }
  /** A whole word, in lower case and without the accents that its list ignores. `letters` is what each pick spells. */
  | {
      readonly type: "spell";
      readonly word: string;
      readonly picks: readonly Argument[];
      readonly letters: readonly string[];
    }
  | { readonly type: "pick"; readonly pick: Argument }
  /** Ends a choice of several, skips an optional one, or declines a `may`. */
  | { readonly type: "done" }
  /** A branch of an `either`, or (at index 0) yes to a `may`. */
  | { readonly type: "branch"; readonly index: number }
);

export interface Option {
  readonly action: Action;
  /** What it would change, up to the first random or hidden step. */
  readonly preview: readonly StatChange[];
  /** For a word: the first verbs that it would set off, with their numbers after all modifiers. */
  readonly forecast?: readonly Forecast[];
}

/** An action that is on offer but not legal now, for its first pick if it has one. */
export interface Refusal {
  readonly action: string;
  readonly pick?: Argument;
  readonly reason: Reason;
}

export interface Choice {
  /** A `spell` lists each word once for each way to spell it with tiles that differ. Of equal tiles it takes the first. */
  readonly type: "offer" | "pick" | "branch" | "spell";
  /** The asking step's place in the source. */
  readonly site: string;
  /** The entity whose rule asks. */
  readonly source: Argument;
  readonly options: readonly Option[];
  readonly refusals: readonly Refusal[];
  /** For a choice of several: the picks so far, and how many it takes. */
  readonly picked: readonly Argument[];
  readonly min: number;
  readonly max: number;
}

export interface View {
  readonly seat: number;
  /** The root entity. Its `players` zone holds the players in seat order; `limbo`, `pending` and shared zones follow. */
  readonly table: EntityView;
  readonly params: Readonly<Record<string, number>>;
  /** How many times each scope has begun, and whether it is open now. */
  readonly scopes: Readonly<Record<string, { readonly count: number; readonly open: boolean }>>;
  /** The seat that the match waits for. Absent once it has ended. */
  readonly waitingFor?: number;
  /** Present when that seat is this one. */
  readonly choice?: Choice;
  readonly canUndo: boolean;
  /** The latest verb, scope, loop and end events, oldest first. */
  readonly log: readonly GameEvent[];
  readonly outcome?: Outcome;
}
