// What a game says about itself. It reaches `Rules` as it was read.
import type { DeckSection } from "./decks/schema.ts";
import type { Declared, Look, Text } from "./declarations.ts";
import type { Place } from "./problems.ts";
import type { Profile } from "./profile/profile.types.ts";
import type { Mention } from "./read/mentions.ts";
import type { TableLayout } from "./table/schema.ts";
import type { Tip } from "./tutorial/tips.ts";

export interface OptionChoice extends Omit<Look, "name"> {
  readonly id: string;
  readonly name: Text;
  readonly image?: string | undefined;
  /** It lends the choice whatever look that lacks. */
  readonly card?: Mention<"card"> | undefined;
  /** A table in this language starts with this choice. */
  readonly language?: string | undefined;
}

/** A param that players set before a match. Its value is the index of a choice, or 0 or 1 for a switch. */
export interface MatchOption extends Declared {
  readonly look: Look;
  /** Empty for a switch. */
  readonly choices: readonly OptionChoice[];
  readonly default: number;
}

export interface About {
  readonly id: string;
  readonly name: Text;
  readonly tagline: Text;
  /** Short rules, in plain text. */
  readonly help: Text;
  readonly credits: Text;
  /** The first is the language of plain strings and the fallback. Default `["en"]`. */
  readonly languages: readonly [string, ...string[]];
  /** In the files: a number, or `[min, max]`. Default 1. At most 8. */
  readonly players: { readonly min: number; readonly max: number };
  /** By language, then by key: the game's own versions of the built-in phrases of card text. */
  readonly phrases: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** By the name that a choice binds: the question to ask. */
  readonly prompts: Readonly<Record<string, Text>>;
  /** By the text of a phrase or a template: where it is written. */
  readonly templatePlaces: Readonly<Record<string, Place>>;
  readonly table: TableLayout;
  readonly options: readonly MatchOption[];
  readonly profile: Profile;
  readonly tutorial: readonly Tip[];
  /** Absent where players bring no deck. */
  readonly decks?: DeckSection | undefined;
}
