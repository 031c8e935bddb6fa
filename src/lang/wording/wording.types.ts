import type { Text } from "../declarations.ts";
import type { Forecast, GameEvent, Reason } from "../events.types.ts";

/** A run of card text. Anything that shows it treats `text` as text, never as markup. */
export type TextPart =
  | { readonly type: "plain"; readonly text: string }
  /** `trend` compares a live number with the printed one. */
  | { readonly type: "number"; readonly text: string; readonly trend?: "up" | "down" }
  /** A keyword, or a stat, tag or definition that has reminder text. */
  | { readonly type: "term"; readonly text: string; readonly reminder: string };

export type NameGroup = "definition" | "kind" | "stat" | "zone" | "scope" | "tag" | "action";

/** As much of a view's `Choice` as its wording needs. */
export interface Question {
  readonly type: "offer" | "pick" | "branch" | "spell";
  readonly site: string;
  readonly min: number;
  readonly max: number;
}

/** Puts one game into one language. Whatever lacks that language falls back to the game's first. */
export interface Wording {
  readonly language: string;
  /** The plural, unless `count` is 1 or left out. Something with no name goes by its id. */
  name(group: NameGroup, id: string, count?: number): string;
  reminder(group: NameGroup, id: string): string | undefined;
  text(text: Text): string;
  /** A card's rules text. With its forecast, the numbers are the live ones. */
  card(definition: string, forecast?: readonly Forecast[]): TextPart[];
  plainCard(definition: string): string;
  /** A line of the log as `seat` reads it. Most events have none. Other seats go by their `names`, as typed. */
  event(event: GameEvent, seat: number, names?: readonly string[]): string | undefined;
  reason(reason: Reason): string;
  /** The question that a choice asks. A game's own may read `stats`: the table's, and those of the player asked. */
  prompt(choice: Question, stats?: Readonly<Record<string, number>>): string;
  /** A branch of the `either` at `site`, or (at index 0) what the `may` there offers. */
  branch(site: string, index: number): string;
  /** The game's own label for leaving a choice with no pick, if it has one. */
  skip(site: string): string | undefined;
  /** One of a definition's abilities, in full. */
  ability(definition: string, index: number): string;
}
