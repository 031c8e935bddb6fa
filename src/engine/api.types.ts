import type { Deck } from "../lang/decks/decks.types.ts";
import type { Sources } from "../lang/declarations.ts";
import type { Extras } from "../lang/index.ts";
import type { ParamValue } from "../lang/params.ts";
import type { Problem } from "../lang/problems.ts";
import type { Rules } from "../lang/rules/rules.ts";
import type { Checkpoint } from "./checkpoints.ts";
import type { LeanView } from "./lean.ts";
import type { Action, Fault, GameEvent, Outcome, View } from "./view.types.ts";

export interface MatchOptions {
  /** Any string. Default: 128 random bits. */
  readonly seed?: string;
  /** An option is a param too: `true` or `false` for a switch, and otherwise the id of a choice. */
  readonly params?: Readonly<Record<string, ParamValue>>;
  /** By seat: how many of each card, or any legal deck. A seat with neither gets the game's standard deck, drawn from the seed. */
  readonly decks?: readonly (Deck | "random" | null)[];
  /** Default: the fewest that the game allows. */
  readonly players?: number;
}

/** A game as the rest of Cardwright sees it. */
export interface CompiledGame {
  readonly id: string;
  readonly warnings: readonly Problem[];
  readonly sources: Sources;
  readonly extras: Extras | undefined;
  readonly rules: Rules;
  start(options?: MatchOptions): LiveMatch;
  /** A match that also has a view and events for `SPECTATOR`. */
  startSpectated(options: MatchOptions): LiveMatch;
  resume(checkpoint: Checkpoint): LiveMatch;
  /** A match for machines. Throws `OptionError` for an unknown param or a wrong number of players. */
  simulate(options?: MatchOptions): Simulation;
}

/** A match as the rest of Cardwright sees it. Those members that the public `Match` has too are described there. */
export interface LiveMatch {
  readonly waitingFor: number | undefined;
  readonly outcome: Outcome | undefined;
  actions(seat: number): Action[];
  act(seat: number, action: Action): GameEvent[];
  events(seat: number): GameEvent[];
  view(seat: number): View;
  undo(seat: number): void;
  save(): string;
  hash(): string;
  readonly game: CompiledGame;
  readonly options: Required<MatchOptions>;
  readonly history: readonly { readonly seat: number; readonly action: Action }[];
  /** The true state. Option `i` of it is `actions(seat)[i]`. Only `Position` of it may be handed to a bot. */
  readonly simulation: Simulation;
  readonly interventions: readonly Intervention[];
  /** The seat's view after these actions of its own, which are not taken. Undefined unless it could undo them all. */
  foresee(seat: number, actions: readonly Action[]): View | undefined;
  /** As `act`, with no events. */
  take(seat: number, action: Action): void;
  canUndo(seat: number): boolean;
  /** As `view` and `events`, but they share objects with the match, which must not be changed. */
  borrowView(seat: number, foresight?: boolean): LeanView;
  borrowEvents(seat: number): readonly GameEvent[];
  checkpoint(): Checkpoint;
  /** Runs one of the extra scripts as a seat. The save records it, so that the match still replays. */
  intervene(script: number, seat: number, subject?: string): void;
}

/** A stream of random numbers that belongs to a bot, not to a match. */
export interface Random {
  /** An unbiased whole number in [0, bound). */
  below(bound: number): number;
}

/** All that a bot may know of a match that waits for it. */
export interface Position {
  /** The seat that must choose, or -1 once the match has ended or halted. */
  readonly seat: number;
  /** Options are numbered from 0, in the order of `Match.actions`. */
  readonly optionCount: number;
  /**
   * A playable match that agrees with all that the seat knows. Hidden cards and every random stream are drawn afresh.
   * `spare` is an earlier sample that is no longer needed, and may be used again.
   */
  sample(seat: number, random: Random, spare?: Simulation): Simulation;
}

/** What an option is about, whether or not its seat may know. */
export interface Offer {
  /** `play` is an action that plays a card, and `skip` a pass or the end of a choice. `new` picks a definition. */
  readonly type: "play" | "do" | "new" | "pick" | "skip" | "other";
  /** The action, or the name that the choice binds. */
  readonly name: string;
  /** The definition of the card. */
  readonly subject: string | undefined;
}

/** One seat's deck for one match, card by card, in the order in which they are made. */
export interface ListedDeck {
  readonly seat: number;
  readonly cards: readonly string[];
}

/** One of the extra scripts, run after `step` actions. */
export interface Intervention {
  readonly step: number;
  readonly seat: number;
  readonly script: number;
  readonly subject?: string | undefined;
}

/** Makes `into`, a clone of the simulation that this came from, a new sample of it. */
export type Sampler = (into: Simulation, random: Random) => void;

/** A match that records no events and allocates nothing a decision. */
export interface Simulation extends Position {
  readonly players: number;
  readonly outcome: Outcome | undefined;
  /** Completed choices so far. */
  readonly decisions: number;
  /** Turns begun so far, over all seats. */
  readonly turns: number;
  /** The latest runaway chain that was cut short since the start, if any. */
  readonly loop: Fault | undefined;
  /** Starts over with another seed and the same params. */
  restart(seed: string, listed?: ListedDeck): void;
  choose(option: number): void;
  /** Whether the choice now open is a choice of several that already has picks. */
  readonly midChoice: boolean;
  /** Equal for options that differ only in which of two identical entities they name. */
  optionKey(option: number): number;
  /** Whether the option is an action that `passes`. */
  passes(option: number): boolean;
  offerAt(option: number): Offer;
  /** A hash of the open choice and of all that its seat sees. */
  sight(): number;
  /** For many samples of this state, which must not change meanwhile. Each is cheaper than one from `sample`. */
  sampler(seat: number): Sampler;
  /** The option that entry `script` of the game's bots prefers, or -1. It reads all of this state, hidden or not. */
  advise(script: number, random: Random): number;
  /** How many of the game's horizon scopes have begun, and whether one is open. */
  readonly horizons: number;
  readonly withinHorizon: boolean;
  /** From now on, halt when the game's horizon scope next ends. */
  haltAtHorizon(): void;
  /** The game's `score` for a seat, or 0 if it declares none. */
  score(seat: number): number;
  /** The value of entry `index` of the game's measures. */
  measure(index: number, seat: number): number;
  clone(): Simulation;
  /** Becomes a copy of another simulation of the same game. */
  copyFrom(other: Simulation): void;
  /** The same the other way round, and cheaper where this one is to be used next. */
  copyTo(other: Simulation): void;
  /** Faults in the zones: an entity in two places or in none, or a total that creation and removal do not explain. */
  audit(): string[];
  /** Runs entry `index` of the extra scripts as a seat, then asks the open choice again. */
  runScript(index: number, seat: number, subject?: string): void;
  /** Tests entry `index` of the extra probes as a seat. `found` tells what a comparison's two sides were. */
  probe(
    index: number,
    seat: number,
    subject?: string,
  ): { readonly holds: boolean; readonly found?: readonly [string, string] };
}
