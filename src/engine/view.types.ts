// All that leaves the engine for a seat. It is plain JSON in no human language: `Wording` puts it into words.

/**
 * Ids are public and say nothing of what a card is: an entity gets a new one whenever it changes zone or is shuffled.
 * Move events link the old id to the new.
 */
export interface EntityRef {
  readonly id: number;
  /** Absent when the seat may not know it. A player's is `player`. */
  readonly definition?: string;
  /** Present for players. */
  readonly seat?: number;
}

/** `null` is nothing, as when an optional target is left out. */
export type Argument = number | null | EntityRef | { readonly definition: string; readonly id?: undefined };

export interface ZoneRef {
  readonly zone: string;
  /** The id of the entity that has the zone. */
  readonly holder: number;
}

export interface EntityView extends EntityRef {
  readonly kind?: string;
  /** The id of the player, or other acting entity, that controls it. */
  readonly controller?: number;
  /** After all modifiers. Keywords are stats too, above 0 when present. Empty when face down. */
  readonly stats: Readonly<Record<string, number>>;
  readonly zones: Readonly<Record<string, ZoneView>>;
  /** What its effect would do if it resolved now, up to the first random or hidden step. */
  readonly forecast?: readonly Forecast[];
  /** For a play that waits on a stack: its card and its targets. */
  readonly play?: { readonly card: Argument; readonly picks: readonly Argument[] };
}

/** One verb of an effect, with its numbers after all modifiers. */
export interface Forecast {
  readonly verb: string;
  /** The verb's place in the source, which ties it to a part of the card's text. */
  readonly site: string;
  readonly numbers: Readonly<Record<string, number>>;
  readonly times: number;
}

export interface ZoneView {
  /** From the bottom, or the left, to the top. Face-down entities have only an id. */
  readonly entities: readonly EntityView[];
  /** How many of each definition it holds, where the seat knows that but not their order. */
  readonly contents?: Readonly<Record<string, number>>;
}

/** `step` is the number of actions taken before it, so an action goes stale as soon as the match moves on. */
export type Action = { readonly step: number } & (
  | { readonly type: "do"; readonly action: string; readonly picks: readonly Argument[] }
  | { readonly type: "pick"; readonly pick: Argument }
  /** Ends a choice of several, skips an optional one, or declines a `may`. */
  | { readonly type: "done" }
  /** A branch of an `either`, or (at index 0) yes to a `may`. */
  | { readonly type: "branch"; readonly index: number }
);

export interface StatChange {
  readonly entity: EntityRef;
  readonly stat: string;
  readonly from: number;
  readonly to: number;
}

export interface Option {
  readonly action: Action;
  /** What it would change, up to the first random or hidden step. */
  readonly preview: readonly StatChange[];
}

export type Reason =
  /** Entry `index` of the `needs` of an action or a verb, or of a definition's own. */
  | { readonly type: "need"; readonly of: "action" | "verb" | "definition"; readonly id: string; readonly index: number }
  | { readonly type: "noTarget" }
  | { readonly type: "forbidden" };

/** An action that is on offer but not legal now, for its first pick if it has one. */
export interface Refusal {
  readonly action: string;
  readonly pick?: Argument;
  readonly reason: Reason;
}

export interface Choice {
  readonly type: "offer" | "pick" | "branch";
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

/** A rule that was stopped, and the definitions that were resolving when it was. */
export interface Fault {
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly cards: readonly string[];
}

/** No winner and no loser is a draw. A match that a faulty rule ended has `fault`. */
export interface Outcome {
  readonly winners: readonly number[];
  readonly losers: readonly number[];
  readonly fault?: Fault;
}

export type GameEvent =
  /** Comes before the changes that the verb makes. */
  | {
      readonly type: "verb";
      readonly verb: string;
      readonly actor: Argument;
      readonly source: Argument;
      readonly args: Readonly<Record<string, Argument>>;
    }
  | { readonly type: "move"; readonly was: number; readonly entity: EntityRef; readonly from: ZoneRef; readonly to: ZoneRef }
  | { readonly type: "create"; readonly entity: EntityRef; readonly to: ZoneRef }
  | { readonly type: "remove"; readonly entity: EntityRef; readonly from: ZoneRef }
  | { readonly type: "reveal"; readonly entity: EntityRef }
  | { readonly type: "shuffle"; readonly zone: ZoneRef }
  | ({ readonly type: "stat" } & StatChange)
  | { readonly type: "scope"; readonly scope: string; readonly count: number; readonly actor: Argument }
  /** A runaway chain of rules was cut short, and the match goes on. */
  | { readonly type: "loop"; readonly fault: Fault }
  | { readonly type: "end"; readonly outcome: Outcome };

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
