// A compiled game: where everything lies in memory, and the generated code. Index 0 of each table means none.
import type { Place } from "../../lang/problems.ts";
import type { ActionRule, Definition, Kind, Rules, Stat, Verb, Zone } from "../../lang/rules/rules.ts";
import type { Standing } from "../../lang/rules/steps.ts";
import type { Local, Type } from "../../lang/rules/types.ts";
import type { Reason } from "../view.types.ts";
import type { Table } from "./table.ts";

export function missing(key: string | number): never {
  throw new RangeError(`the rules have nothing called ${key}`);
}

interface Numbered {
  readonly id: string;
  readonly index: number;
}

export interface StatInfo extends Numbered {
  readonly stat: Stat;
  readonly offset: number;
  /** The chain of its modifiers, or 0 if the game has none. */
  readonly channel: number;
  /** It holds an entity. */
  readonly points: boolean;
  /** Whatever the rules do, its number fits its field. */
  readonly narrow: boolean;
  /** Tallies are kept as stats that no view shows. */
  readonly hidden: boolean;
}

export interface ZoneInfo extends Numbered {
  readonly zone: Zone;
  readonly offset: number;
  readonly traits: number;
  readonly stream: number;
  /** By kind index. */
  readonly holds: readonly boolean[];
}

export interface KindInfo extends Numbered {
  readonly kind: Kind;
  readonly size: number;
  readonly freeList: number;
  readonly stats: readonly StatInfo[];
  readonly zones: readonly ZoneInfo[];
  /** It acts or has zones, so that who controls it is more than one field. */
  readonly governs: boolean;
  /** The offsets of its stats: all, those that can differ from the printed ones, and those that a change of zone puts back. */
  readonly offsets: readonly number[];
  readonly changing: readonly number[];
  readonly resets: readonly number[];
  /** How many of `changing`, at its front, point at entities. */
  readonly changingPointers: number;
  /** The offsets of its fields that point at entities. */
  readonly pointers: readonly number[];
}

export interface DefinitionInfo extends Numbered {
  readonly definition: Definition;
  readonly kind: KindInfo;
  /** A new entity's record, but for the stats that follow a param. */
  readonly template: Float64Array;
  /** The same, if it is all of a new record and every number fits its field. */
  readonly fields: Int32Array | undefined;
  readonly fromParams: readonly { readonly info: StatInfo; readonly param: number }[];
  /** What a new one holds: the offset of a zone, and a definition. */
  readonly contents: readonly { readonly offset: number; readonly held: number }[];
  readonly standings: readonly StandingInfo[];
  /** Which of them are in force depends only on whether its zone is active. */
  readonly followsActivity: boolean;
  /** Routines, or 0. `declarer` asks for the picks of a play that no action made. */
  readonly effect: number;
  readonly payment: number;
  readonly declarer: number;
  /** By pick of its effect: whether it is a target. */
  readonly targets: readonly boolean[];
  readonly abilities: readonly Pick<DefinitionInfo, "effect" | "payment" | "targets">[];
}

export interface StandingInfo extends Numbered {
  readonly standing: Standing;
  /** The chain that its hooks wait in. */
  readonly channel: number;
  /** The definition that it is printed on, or 0. */
  readonly printedOn: number;
  /** The zone that it is limited to, or 0. */
  readonly zone: number;
  readonly routine: number;
  /** The address of the count of the scope in which it fires once, or 0. */
  readonly oncePer: number;
  /** A step gives it to one entity. */
  readonly bonus: boolean;
  /** It is no bonus, and the order of its channel's modifiers does not matter, so a reader can stop at the first bonus. */
  readonly beforeBonuses: boolean;
  /** From `standing`, whose many shapes are slow to read. `spent` is a trigger that ends when it fires. */
  readonly anywhere: boolean;
  readonly spent: boolean;
  readonly copies: boolean;
  readonly captures: number;
}

export interface VerbInfo extends Numbered {
  readonly verb: Verb;
  readonly body: number;
  /** The routine that runs its event, or 0 if no rule in the game hears it. */
  readonly event: number;
  readonly before: number;
  readonly instead: number;
  readonly after: number;
  /** From `verb`, in forms that are quick to read: the indexes of its slots, and of those that outlast it, as no list does. */
  readonly slots: readonly number[];
  readonly lastingSlots: readonly number[];
  readonly numberSlots: readonly { readonly slot: number; readonly decimal: boolean }[];
  /** Its triggers do not wait, and somebody picks among its replacements. */
  readonly atOnce: boolean;
  readonly asks: boolean;
}

export interface ActionInfo extends Numbered {
  readonly action: ActionRule;
  readonly routine: number;
  readonly channel: number;
}

/** A variable in a frame. Saves name it by `id`. */
export interface Slot {
  readonly id: string;
  readonly offset: number;
  readonly type: Type | { readonly is: "scope"; readonly scope: number; readonly exit: number };
}

/** A point at which a routine can be paused. */
export interface Label {
  readonly id: string;
  readonly live: readonly Slot[];
}

export interface RoutineInfo extends Numbered {
  readonly at: Place;
  readonly inputs: readonly Slot[];
  /** Triggers wait while such a routine runs, and a loop that hits the cap is cut back to one. */
  readonly resolves: boolean;
  /** For an event: the verb's index. */
  readonly verb: number;
  /** The definition whose rule it is, or 0. */
  readonly definition: number;
  size: number;
  readonly labels: Map<number, Label>;
}

/** A place in the source that generated code names by number. */
export interface Site {
  readonly at: Place;
  /** For a choice. */
  readonly asks?: "offer" | "pick" | "spell" | "either" | "may";
  /** The name that it binds, in lower case. */
  readonly name?: string;
  readonly blind?: boolean;
  /** The label from which its options can be worked out again, unless they were drawn at random. */
  readonly afresh?: number | undefined;
  readonly item?: "number" | "entity" | "definition";
  /** For a call. */
  readonly verb?: string;
}

export interface Layout {
  readonly rules: Rules;
  readonly caps: Rules["settings"]["caps"];
  readonly kinds: Table<KindInfo>;
  readonly stats: Table<StatInfo>;
  readonly zones: Table<ZoneInfo>;
  readonly definitions: Table<DefinitionInfo>;
  readonly standings: Table<StandingInfo>;
  readonly verbs: Table<VerbInfo>;
  readonly actions: Table<ActionInfo>;
  readonly routines: Table<RoutineInfo>;
  /** Each with the address of its value, its count, or its state. */
  readonly params: Table<Numbered & { readonly address: number }>;
  readonly scopes: Table<Numbered & { readonly address: number }>;
  readonly streams: Table<Numbered & { readonly address: number; readonly key: Int32Array }>;
  readonly channels: ReadonlyMap<string, number>;
  /** Those in which a step can put a hook, which alone may have no host or may expire. */
  readonly lastingChannels: readonly number[];
  /** The definition of every play. */
  readonly play: DefinitionInfo;
  /** Addresses. */
  readonly table: number;
  readonly players: number;
  readonly limbo: number;
  readonly pending: number;
  readonly stackBase: number;
  /** The index of the scope `turn`, or 0. */
  readonly turn: number;
  /** The address of its count, or 0. */
  readonly turnCount: number;
  readonly checks: number;
  readonly hookSize: number;
  /** The most inputs that a play holds. */
  readonly playInputs: number;
  /** A legal action is a row: the action's index, its picks, the ability that it uses if any, and that card's picks. */
  readonly rowSize: number;
  /** False where no rule could tell, so that playing a card need not make an entity. */
  readonly makesPlays: boolean;
  /** The channels that keep their bonuses at the end. */
  readonly unordered: ReadonlySet<number>;
  /** Whether any entity can have another's rules. */
  readonly copying: boolean;
  /** The variables that are always whole and never below 0. */
  readonly naturals: ReadonlySet<Local>;
}

/** Returns 1 if it was interrupted, by a choice or by the end of a scope or of the match, and 0 once it is done. */
export type RoutineCode = (frame: number) => number;
/** `about` is the event's frame, the subject of a modifier, or the player who would act. */
export type TestCode = (hook: number, self: number, you: number, about: number) => number;

/** A number after its modifiers. Without `swaps`, it is as it would be before any swap. */
type ModifiedCode = (subject: number, base: number, decimal: boolean, signed: boolean, swaps: boolean) => number;

/** An option's merit, or NaN if it does not fit. */
export type PreferenceCode = (you: number, source: number, picked: number, item: number, row: number) => number;

export interface Program extends Layout {
  readonly sites: readonly Site[];
  readonly reasons: readonly Reason[];
  readonly code: {
    readonly routines: readonly RoutineCode[];
    /** By action: enters its routine, for a player and a row. */
    readonly starters: readonly ((you: number, row: number) => void)[];
    /** By standing: whether it applies; a modifier's amount, or NaN; the entity that a copier copies. */
    readonly tests: readonly TestCode[];
    /** By verb: from a hook on, the first of its `after` rules that answers an event, or 0. */
    readonly followers: readonly ((hook: number, event: number, newest: number) => number)[];
    /** By kind: a new record of a definition, but for the stats that follow a param. */
    readonly makers: readonly ((definition: number) => number)[];
    /** True only if running the game's checks now would change nothing. */
    readonly checksAreIdle: () => boolean;
    /** By channel. */
    readonly modified: ReadonlyMap<number, ModifiedCode>;
    /** By zone. */
    readonly limits: readonly (((holder: number, you: number) => number) | undefined)[];
    /** By the routine of a cost. */
    readonly affords: readonly (((cost: number, you: number) => boolean) | undefined)[];
    readonly score: ((you: number) => number) | undefined;
    readonly measures: readonly ((you: number) => number)[];
    /** By scripted bot, then by line. `looks` is whether it reads the option, or how many are picked. */
    readonly preferences: readonly (readonly { readonly code: PreferenceCode; readonly looks: boolean }[])[];
    /** Each probe, then the two sides of it if it is a comparison. */
    readonly probes: readonly (readonly ((you: number, subject: number) => number)[])[];
  };
}

/** The game of the match that is in memory. */
export let program: Program;

export function switchProgram(next: Program): void {
  program = next;
}

/** The engine's own routine, which comes first in every game. */
export const SETTLE = 1;
