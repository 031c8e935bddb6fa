// What the engine reports and `Wording` puts into words. It is here because `lang` may not import `engine`.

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

/** One verb of an effect, with its numbers after all modifiers. */
export interface Forecast {
  readonly verb: string;
  /** The verb's place in the source, which ties it to a part of the card's text. */
  readonly site: string;
  readonly numbers: Readonly<Record<string, number>>;
  readonly times: number;
}

export interface StatChange {
  readonly entity: EntityRef;
  readonly stat: string;
  readonly from: number;
  readonly to: number;
}

export type Reason =
  /** Entry `index` of the `needs` of an action or a verb, or of a definition's own. */
  | {
      readonly type: "need";
      readonly of: "action" | "verb" | "definition";
      readonly id: string;
      readonly index: number;
      /** Present where they are the needs of one of the definition's abilities. */
      readonly ability?: number;
    }
  | { readonly type: "noTarget" }
  | { readonly type: "forbidden" };

/** A rule that was stopped, and the definitions that were resolving when it was. */
export interface Fault {
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly cards: readonly string[];
}

/** With no winner, those who are not losers have drawn. A match that a faulty rule ended has `fault`. */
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
  | {
      readonly type: "move";
      readonly was: number;
      readonly entity: EntityRef;
      readonly from: ZoneRef;
      readonly to: ZoneRef;
    }
  | { readonly type: "create"; readonly entity: EntityRef; readonly to: ZoneRef }
  | { readonly type: "remove"; readonly entity: EntityRef; readonly from: ZoneRef }
  | { readonly type: "reveal"; readonly entity: EntityRef }
  | { readonly type: "spell"; readonly actor: Argument; readonly word: string }
  | { readonly type: "shuffle"; readonly zone: ZoneRef }
  | ({ readonly type: "stat" } & StatChange)
  | { readonly type: "scope"; readonly scope: string; readonly count: number; readonly actor: Argument }
  /** A runaway chain of rules was cut short, and the match goes on. */
  | { readonly type: "loop"; readonly fault: Fault }
  | { readonly type: "end"; readonly outcome: Outcome };
