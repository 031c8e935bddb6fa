// What a game's files declare, with its library modules merged in. Rules are still unparsed text here.

import type { About } from "./about.types.ts";
import type { Balance, Categories } from "./balance/balance.types.ts";
import type { Place } from "./problems.ts";

/** The text of every file that a game's rules come from. Saves carry it, so that editing a game never breaks them. */
export interface Sources {
  /** By path inside the game's folder, with forward slashes. */
  readonly files: Readonly<Record<string, string>>;
  /** Library modules by name. Problems in one name the file `library/<name>.yaml`. */
  readonly library: Readonly<Record<string, string>>;
  /** The paths of the pictures in its `images` folder, if it has any. */
  readonly pictures?: readonly string[] | undefined;
}

/** Text in the rules language, or a name. `lines[i]` is where line `i` of the text starts in its file. */
export interface Snippet {
  readonly text: string;
  readonly lines: readonly [Place, ...Place[]];
}

/** By language code. */
export type Text = Readonly<Record<string, string>>;

interface NounForms {
  readonly one: string;
  readonly many?: string | undefined;
  readonly gender?: "m" | "f" | "n" | undefined;
}

/** By language code. */
export type Noun = Readonly<Record<string, NounForms>>;

/** How a named thing is shown. Every field is optional in the files, and empty when left out. */
export interface Look {
  readonly name: Noun;
  /** Reminder text. */
  readonly about: Text;
  readonly icon?: string | undefined;
  readonly color?: string | undefined;
}

export interface Declared {
  /** The key under which it is declared. For a verb or a value this is its whole pattern. */
  readonly id: string;
  readonly at: Place;
}

export interface KindDeclaration extends Declared {
  readonly look: Look;
  /** The kind that it extends. */
  readonly is?: Snippet | undefined;
  /** Whether it can be `you`, as players always can. */
  readonly acts: boolean;
}

export interface StatDeclaration extends Declared {
  readonly look: Look;
  /** Kinds. One name or a list in the files. */
  readonly of: readonly Snippet[];
  /** A kind, for a stat that points at an entity instead of holding a number. */
  readonly holds?: Snippet | undefined;
  /** The value where a definition gives none: a number, a param, or another stat of the same definition. */
  readonly default?: Snippet | undefined;
  /** It may go below 0. */
  readonly signed: boolean;
  /** It is not rounded down. */
  readonly decimal: boolean;
  /** A change to it survives a move to another zone. */
  readonly kept: boolean;
}

export type Audience = "all" | "controller" | "none";

export interface ZoneDeclaration extends Declared {
  readonly look: Look;
  /** The kinds that have one. Empty means the table. */
  readonly of: readonly Snippet[];
  /** The kinds that it can hold. Empty means any. */
  readonly holds: readonly Snippet[];
  /** Who sees each card, in order. Default `all`. */
  readonly seen: Audience;
  /** Who knows what it holds, though not in what order. Defaults to `seen`. */
  readonly contents: Audience;
  /** Its cards leave from known positions, as from a deck, and not at their holder's whim, as from a hand. */
  readonly pile: boolean;
  /** Standing rules work here. */
  readonly active: boolean;
  /** An entity keeps its changes when it enters. */
  readonly keeps: boolean;
  readonly stream?: Snippet | undefined;
  /** The owner's zone that its entities go to when they lose their place. */
  readonly exit?: Snippet | undefined;
  readonly limit?: Snippet | undefined;
  readonly full?: Snippet | undefined;
  readonly empty?: Snippet | undefined;
}

/** In the files: `needs: [{ that: CONDITION, reason: TEXT }]`, one such map, or a bare condition. */
export interface NeedDeclaration {
  readonly that: Snippet;
  readonly reason: Text;
}

export interface VerbLook {
  /** As an instruction on a card. */
  readonly text: Text;
  /** As the clause of a trigger. */
  readonly when: Text;
  /** As the whole opening of a trigger, in place of "whenever" and `when`. */
  readonly moment: Text;
  /** As a line of the log. */
  readonly log: Text;
  /** Reminder text, for the first word of `text`. */
  readonly about: Text;
  /** Default `animated`. A silent verb never leaves the engine. */
  readonly show: "silent" | "animated" | "popup";
  readonly icon?: string | undefined;
}

export interface VerbDeclaration extends Declared {
  readonly look: VerbLook;
  /** By slot: the argument that card text leaves unsaid. */
  readonly usual: Readonly<Record<string, Snippet>>;
  readonly needs: readonly NeedDeclaration[];
  readonly does?: Snippet | undefined;
  /** The slot, or `you`, whose controller picks among several replacements. */
  readonly affects?: Snippet | undefined;
  /** It is a resolution of its own, which checks and triggers wait for. */
  readonly whole: boolean;
  /** `now` resolves its `after` triggers at once, ahead of those waiting. Default `later`. */
  readonly triggers: "now" | "later";
}

/** In the files: a bare expression, or `{ is, text }`. */
export interface ValueDeclaration extends Declared {
  readonly is: Snippet;
  readonly text: Text;
  readonly name: Noun;
}

export interface ActionDeclaration extends Declared {
  readonly look: Look;
  /** One pick a line, such as `card in hand`. */
  readonly with?: Snippet | undefined;
  /** The pick whose own targets, costs and needs apply. */
  readonly plays?: Snippet | undefined;
  /** The pick of which an ability is used. */
  readonly uses?: Snippet | undefined;
  readonly passes: boolean;
  readonly needs: readonly NeedDeclaration[];
  readonly cost?: Snippet | undefined;
  readonly does?: Snippet | undefined;
  /** A keyboard shortcut: one character. */
  readonly key?: string | undefined;
}

export interface KeywordDeclaration extends Declared {
  readonly look: Look;
  /** Kinds. Empty means any. */
  readonly of: readonly Snippet[];
  readonly rules?: Snippet | undefined;
}

/** A tag, a scope, or the name of a rule's variable, each of which has nothing but a look. */
export interface NameDeclaration extends Declared {
  readonly look: Look;
}

export interface Cell {
  /** Where the column is named. */
  readonly heading: Snippet;
  /** One snippet for a plain cell. A YAML list gives one an item, and a map in that list is a nested definition. */
  readonly items: readonly (Snippet | DefinitionDeclaration)[];
}

/** A row of a sheet: a card, an enemy, a status. */
export interface DefinitionDeclaration extends Declared {
  /** From `name`, `name.es`, `about`, `icon` and `color`. */
  readonly look: Look;
  /** From the row's `kind`, or else its sheet's. Absent means `card`, or what the zone holds for a nested one. */
  readonly kind?: Snippet | undefined;
  readonly tags: readonly Snippet[];
  readonly effect?: Snippet | undefined;
  /** The author's own card text, in place of the generated one. */
  readonly text: Text;
  /** A picture, by its path in the game's folder. */
  readonly image?: string | undefined;
  /** What it spells, in lower case. */
  readonly letters?: string | undefined;
  /** The id of its upgraded form, and on that form the id of the row that it comes from. */
  readonly upgrade?: string | undefined;
  readonly base?: string | undefined;
  /** Every other column that is not empty: stats, the contents of zones, and notes. */
  readonly cells: readonly Cell[];
}

/** In the files: `name: { is: EXPRESSION, per: turn, range: [low, high] }`, or a bare expression. */
export interface MeasureDeclaration extends Declared {
  readonly is: Snippet;
  readonly perTurn: boolean;
  readonly bot?: string | undefined;
  readonly range?: readonly [number, number] | undefined;
}

/** In the files: `name: { definition: weight }`. */
export interface WeightsDeclaration extends Declared {
  readonly entries: readonly { readonly definition: Snippet; readonly weight: number }[];
}

export interface ScriptDeclaration extends Declared {
  /** One preference a line. */
  readonly prefer: Snippet;
  readonly otherwise: "random" | "greedy" | "lookahead";
}

export interface WordList {
  readonly id: string;
  /** The name of a built-in list, or the text of the game's own: one word a line. */
  readonly from: { readonly builtIn: string } | { readonly text: string };
  /** Letters of their own, the longest first. */
  readonly letters: readonly string[];
}

export interface Settings {
  /** Default `queue`. */
  readonly resolution: "queue" | "stack";
  /** `age` (default): the active player's triggers first, then the oldest. `slot`: by position in the zone. */
  readonly order: "age" | "slot" | "play";
  /** Whether seats know which cards the others brought. Default `public`. */
  readonly decks: "public" | "secret";
  /** Defaults: 10,000 resolutions in an action, 1,000 actions in a turn, 100,000 actions in a match. */
  readonly caps: { readonly resolutions: number; readonly turnActions: number; readonly matchActions: number };
}

export interface Declarations {
  readonly about: About;
  readonly settings: Settings;
  readonly params: readonly (Declared & { readonly value: number })[];
  readonly kinds: readonly KindDeclaration[];
  readonly stats: readonly StatDeclaration[];
  readonly zones: readonly ZoneDeclaration[];
  readonly scopes: readonly NameDeclaration[];
  readonly tags: readonly NameDeclaration[];
  readonly streams: readonly Snippet[];
  readonly keywords: readonly KeywordDeclaration[];
  readonly verbs: readonly VerbDeclaration[];
  readonly values: readonly ValueDeclaration[];
  readonly actions: readonly ActionDeclaration[];
  readonly weights: readonly WeightsDeclaration[];
  readonly definitions: readonly DefinitionDeclaration[];
  /** Standing rules of the game itself: one snippet from each file that has `rules`. */
  readonly rules: readonly Snippet[];
  /** Steps that run between resolutions. */
  readonly checks?: Snippet | undefined;
  readonly flow: Snippet;
  /** How good a position is for `you`. */
  readonly score?: Snippet | undefined;
  /** The scope at whose end bots and the baseline stop looking. */
  readonly horizon?: Snippet | undefined;
  readonly measures: readonly MeasureDeclaration[];
  readonly bots: readonly ScriptDeclaration[];
  readonly balance: Balance<Categories>;
  /** Where there are several, one for each choice of the option `words`. */
  readonly wordLists: readonly WordList[];
}
