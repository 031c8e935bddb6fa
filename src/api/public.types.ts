// What a program of someone else's holds. Every name here is a promise.
import type { MatchOptions } from "../engine/api.types.ts";
import type { Action, Forecast, GameEvent, Outcome, Reason, View } from "../engine/view.types.ts";
import type { Problem } from "../lang/problems.ts";
import type { NameGroup } from "../lang/wording/wording.types.ts";

export interface Game {
  readonly id: string;
  readonly players: { readonly min: number; readonly max: number };
  /** The first is the default, and stands in for what another lacks. */
  readonly languages: readonly string[];
  readonly warnings: readonly Problem[];
  /** Throws `OptionError` for an unknown param, a wrong number of players or an illegal deck. */
  start(options?: MatchOptions): Match;
  inLanguage(language?: string): GameText;
}

export interface Match {
  /** For a resumed match, the game as it was when the match began. */
  readonly game: Game;
  /** The seat that must act. Undefined once the match has ended. */
  readonly waitingFor: number | undefined;
  readonly outcome: Outcome | undefined;
  /** What the seat may do now. */
  actions(seat: number): Action[];
  /** Applies the action whole and returns the events as that seat sees them, or throws `ActionError` and changes nothing. */
  act(seat: number, action: Action): GameEvent[];
  /** What a bot would do for the seat, from what the seat may know. It is not applied. Default: `search`. */
  askBot(seat: number, bot?: string): Action;
  /** The events of the latest action, or of the set-up, as a seat sees them. */
  events(seat: number): GameEvent[];
  view(seat: number): View;
  /** Takes back the seat's last action. Throws `ActionError` if that revealed something. */
  undo(seat: number): void;
  /** Versioned JSON, for `resume`. */
  save(): string;
  /** Equal for equal states, in any browser and any version. */
  hash(): string;
}

/** A game in one human language. All of it is plain text, which a page must not take for markup. */
export interface GameText {
  readonly title: string;
  /** The plural, unless `count` is 1 or left out. */
  name(group: NameGroup, id: string, count?: number): string;
  /** A card's rules. With the `forecast` of its entity, the numbers are the live ones. */
  card(definition: string, forecast?: readonly Forecast[]): string;
  /** The question that the view's seat is asked, if any. */
  prompt(view: View): string | undefined;
  /** A button's label for one of the view's options. */
  label(view: View, action: Action): string;
  reason(reason: Reason): string;
  /** A line of the log, as `seat` reads it. Most events have none. `names` are the players', by seat. */
  event(event: GameEvent, seat: number, names?: readonly string[]): string | undefined;
}
