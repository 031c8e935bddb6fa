import { type Bot, createBot } from "../bots/index.ts";
import type { CompiledGame, ListedDeck, LiveMatch, MatchOptions, Simulation } from "../engine/api.types.ts";
import { OptionError } from "../engine/index.ts";
import { emptyTally, recordRun, type Tally } from "./tally.ts";

/** What to play. It is plain JSON, so that it can be sent to a worker. */
export interface Setup extends MatchOptions {
  readonly seed: string;
  /** One name for all seats, or one a seat. Several also set the number of players, if that is not given. */
  readonly bots: readonly string[];
}

/** Each run has a seed of its own, so its result does not depend on who plays it, or after what. */
export function seedOfRun(seed: string, run: number): string {
  // V8 caches the text of a number that is simply interpolated, and over a million runs that grows the heap by a fifth.
  return `${seed}/${run.toFixed(0)}`;
}

/** Bots at one reusable simulation. The constructor throws `OptionError` for a setup that the game does not allow. */
export class Runner {
  readonly simulation: Simulation;
  /** By seat. */
  readonly botNames: readonly string[];
  readonly setup: Setup;
  readonly game: CompiledGame;
  private readonly bots: readonly Bot[];

  constructor(game: CompiledGame, given: Setup) {
    const { manual } = game.rules.about.table;
    // Bots cannot move things by hand.
    const setup = manual === undefined ? given : { ...given, params: { [manual]: 0, ...given.params } };
    const { seed, params, decks, bots } = setup;
    this.game = game;
    this.setup = setup;
    this.simulation = game.simulate({
      seed,
      params,
      decks,
      players: setup.players ?? (bots.length > 1 ? bots.length : undefined),
    });
    const { players } = this.simulation;
    if (bots.length !== 1 && bots.length !== players) {
      throw new OptionError(`name one bot for all seats, or one for each of the ${players}, not ${bots.length}`);
    }
    this.botNames = bots.length === 1 ? Array.from({ length: players }, () => bots).flat() : bots;
    this.bots = this.botNames.map((name, seat) => createBot(game, name, seed, seat));
  }

  begin(run: number, listed?: ListedDeck): void {
    this.simulation.restart(this.reseed(run), listed);
  }

  /** The option that the bot of the seat that must choose would take. */
  decide(): number {
    return this.botAt(this.simulation.seat).choose(this.simulation);
  }

  /** Makes one pick. Returns false, having done nothing, once the match has ended or halted. */
  step(): boolean {
    const { simulation } = this;
    const { seat } = simulation;
    if (seat < 0) return false;
    simulation.choose(this.botAt(seat).choose(simulation));
    return true;
  }

  finish(): void {
    while (this.step());
  }

  /** Plays the runs from `first` on. */
  tally(first: number, count: number): Tally {
    const tally = emptyTally(this.simulation.players);
    for (let run = first; run < first + count; run++) {
      this.begin(run);
      this.finish();
      recordRun(tally, run, this.simulation);
    }
    return tally;
  }

  /** Begins a run as a match that has a history and can be saved. Carry it on with `stepLive`. */
  beginLive(run: number): LiveMatch {
    const { params, decks } = this.setup;
    return this.game.start({ seed: this.reseed(run), params, decks, players: this.simulation.players });
  }

  stepLive(match: LiveMatch): boolean {
    const seat = match.waitingFor;
    if (seat === undefined) return false;
    const action = match.actions(seat)[this.botAt(seat).choose(match.simulation)];
    if (action === undefined) throw new Error(`the bot "${this.botNames[seat]}" chose an option that is not on offer`);
    match.act(seat, action);
    return true;
  }

  /** The save of a run at its end. */
  save(run: number): string {
    const match = this.beginLive(run);
    while (this.stepLive(match));
    return match.save();
  }

  /** Starts the bots afresh, and returns the run's seed. */
  reseed(run: number): string {
    const seed = seedOfRun(this.setup.seed, run);
    for (const bot of this.bots) bot.reseed(seed);
    return seed;
  }

  private botAt(seat: number): Bot {
    const bot = this.bots[seat];
    if (bot === undefined) throw new Error(`there is no seat ${seat}`);
    return bot;
  }
}
