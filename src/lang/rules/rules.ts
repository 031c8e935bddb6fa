// A checked game: plain data in which every name exists and every type fits.

import type { About } from "../about.types.ts";
import type { Balance } from "../balance/balance.types.ts";
import type { Audience, Look, Noun, Settings, Text, VerbLook, WordList } from "../declarations.ts";
import type { Place } from "../problems.ts";
import type { Call, Expression } from "./expressions.ts";
import type { EventPattern, Standing, Step } from "./steps.ts";
import type { Local } from "./types.ts";

/** Steps that can be run. Its first two inputs are always `this` (in a verb, `source`) and `you`. */
export interface Routine {
  readonly id: string;
  readonly at: Place;
  readonly inputs: readonly Local[];
  readonly body: readonly Step[];
}

/** An expression with the variables that it is given, `you` among them. */
export interface Formula {
  readonly inputs: readonly Local[];
  readonly body: Expression;
}

export interface Kind {
  readonly id: string;
  readonly look: Look;
  /** Itself, and each kind that it extends. */
  readonly lineage: readonly string[];
  readonly acts: boolean;
}

export interface Stat {
  readonly id: string;
  readonly look: Look;
  readonly kinds: readonly string[];
  /** For a stat that points at an entity: that entity's kinds. */
  readonly holds?: readonly string[];
  readonly signed: boolean;
  readonly decimal: boolean;
  readonly kept: boolean;
  /** Present for a keyword. */
  readonly standings?: readonly Standing[];
}

export interface Zone {
  readonly id: string;
  readonly look: Look;
  readonly kinds: readonly string[];
  readonly holds: readonly string[];
  readonly seen: Audience;
  readonly contents: Audience;
  readonly pile: boolean;
  readonly active: boolean;
  readonly keeps: boolean;
  readonly stream: string;
  readonly exit?: string;
  /** Given the holder and its controller. */
  readonly limit?: Formula;
  /** Routines. `full` is also given the entity that does not fit. */
  readonly full?: string;
  readonly empty?: string;
}

export interface Need {
  readonly that: Expression;
  readonly reason: Text;
}

export interface Verb {
  /** Its pattern with bare slots: `deal {amount} to {victim}`. */
  readonly id: string;
  readonly at: Place;
  readonly look: VerbLook;
  readonly slots: readonly Local[];
  /** Number slots that may be fractions or below 0. */
  readonly decimals: readonly string[];
  readonly usual: Readonly<Record<string, Expression>>;
  /** Over the inputs of its routine: `source`, `you`, then the slots. */
  readonly needs: readonly Need[];
  readonly routine: string;
  readonly triggers: "now" | "later";
  readonly whole: boolean;
  /** Who picks among several replacements: the controller of this input of its routine, who is asked by `routine`. */
  readonly affects?: { readonly input: number; readonly routine: string };
}

export interface Value extends Formula {
  /** Its name. Its inputs are `you`, then its slots. */
  readonly id: string;
  readonly text: Text;
  /** For a list: what one of its members is called. */
  readonly name: Noun;
}

/** Something settled before a play begins: a subject, a target, or a number. */
export interface Pick {
  readonly local: Local;
  readonly options: Expression;
  readonly optional: boolean;
  /** A target that moves, or stops fitting its options, is lost. A play that loses them all does nothing. */
  readonly target: boolean;
}

export interface Effect {
  readonly picks: readonly Pick[];
  readonly needs: readonly Need[];
  readonly costs: readonly Call[];
  /** Both take `this`, `you`, then the picks. */
  readonly routine: string;
  readonly payment?: string;
}

/** Ends the name of an upgraded form. */
export const UPGRADE_MARK = "+";

export interface Definition {
  readonly id: string;
  readonly at: Place;
  readonly kind: string;
  readonly look: Look;
  readonly text: Text;
  readonly image?: string;
  /** What it spells, in lower case, or "?" for a blank. */
  readonly letters?: string;
  readonly tags: readonly string[];
  /** A stat that follows a param names it. */
  readonly stats: Readonly<Record<string, number | { readonly param: string }>>;
  /** The keywords in its effect, as written. */
  readonly keywords: readonly string[];
  /** Those of them that are written after its steps, as they are in its text. */
  readonly closing?: readonly string[];
  /** The definitions that a new one holds, by zone. */
  readonly contents: Readonly<Record<string, readonly string[]>>;
  readonly effect?: Effect;
  /** Further effects, which an action that `uses` it offers. */
  readonly abilities: readonly Effect[];
  readonly standings: readonly Standing[];
  /** The id of its upgraded form, and on that form the id of the definition that it comes from. */
  readonly upgrade?: string;
  readonly base?: string;
  /** False for the engine's own, such as `player`, for those written inside another, and for upgraded forms. */
  readonly listed: boolean;
  /** Columns that no rule reads. */
  readonly notes: Readonly<Record<string, string>>;
}

export interface ActionRule {
  readonly id: string;
  readonly look: Look;
  readonly key?: string;
  readonly picks: readonly Pick[];
  /** The index of the pick that is played. */
  readonly plays?: number;
  /** What is played is one of that pick's abilities, not its effect. */
  readonly uses: boolean;
  /** It gives up the rest of a turn, or a chance to act. */
  readonly passes: boolean;
  readonly needs: readonly Need[];
  readonly cost?: Call;
  /** Takes the first pick as `this`, `you`, then the picks. It pays first. */
  readonly routine: string;
}

export interface Tally {
  readonly id: string;
  readonly scope: string;
  readonly pattern: EventPattern;
  /** The slot that it adds up. Without one it counts. */
  readonly slot?: Local;
}

export interface Measure extends Formula {
  readonly id: string;
  readonly at: Place;
  readonly perTurn: boolean;
  /** The bot that it is measured with. */
  readonly bot: string;
  readonly range?: readonly [number, number];
}

/** One line of a scripted bot. */
export interface Preference {
  readonly wants:
    | { readonly type: "do"; readonly action: string }
    /** Of a choice that binds this name. */
    | { readonly type: "choose" | "skip"; readonly name: string }
    | { readonly type: "yes" | "no" }
    | { readonly type: "branch"; readonly index: number };
  /** `you`, the entity whose rule asks, the number of picks so far, the option or its target, then an action's picks. */
  readonly inputs: readonly Local[];
  readonly where: Expression;
  /** Of the options that pass, the highest is taken. */
  readonly merit: Expression;
}

/** A bot written in the rules language: a file in the game's `bots` folder. */
export interface Script {
  readonly id: string;
  readonly preferences: readonly Preference[];
  /** Who decides where no preference fits. */
  readonly otherwise: "random" | "greedy" | "lookahead";
}

export interface Named {
  readonly id: string;
  readonly look: Look;
}

export interface Rules {
  readonly about: About;
  readonly settings: Settings;
  readonly params: Readonly<Record<string, number>>;
  readonly kinds: readonly Kind[];
  readonly stats: readonly Stat[];
  readonly zones: readonly Zone[];
  readonly scopes: readonly Named[];
  readonly tags: readonly Named[];
  readonly streams: readonly string[];
  readonly verbs: readonly Verb[];
  readonly values: readonly Value[];
  readonly actions: readonly ActionRule[];
  readonly weights: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly definitions: readonly Definition[];
  /** The game's own standing rules. */
  readonly standings: readonly Standing[];
  readonly tallies: readonly Tally[];
  readonly routines: readonly Routine[];
  /** Routines. */
  readonly flow: string;
  readonly checks?: string;
  readonly score?: Formula;
  readonly horizon?: string;
  readonly measures: readonly Measure[];
  readonly bots: readonly Script[];
  readonly balance: Balance;
  /** Where there are several, the param `words` is the index of a match's own. */
  readonly wordLists: readonly WordList[];
  /** Routines and conditions that came from outside the game, as a scenario's do. */
  readonly scripts: readonly string[];
  readonly probes: readonly Formula[];
}
