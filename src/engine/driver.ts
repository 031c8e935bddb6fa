// One match's state, and the driver that runs it. Any number of them take turns in the one memory.

import type { ListedDeck } from "./api.types.ts";
import { compile } from "./compile/compile.ts";
import { answer } from "./run/choices.ts";
import { drive, enterWith, FULL_TANK } from "./run/frames.ts";
import { type Listener, listening } from "./run/recorder.ts";
import { cutShort, describeFault, endReadings } from "./run/recovery.ts";
import { endInDraw } from "./run/scopes.ts";
import { bringDecks, type Decks, pickDecks } from "./state/decks.ts";
import { RuleFault } from "./state/faults.ts";
import {
  FP,
  FUEL,
  int,
  M,
  OPTION_COUNT,
  put,
  RECORDING,
  RESOLUTIONS,
  RUNNING,
  SCOPE,
  SLOTS,
  SP,
  STATUS,
  WAITING,
} from "./state/memory.ts";
import { Openings } from "./state/openings.ts";
import { type Program, switchProgram } from "./state/program.ts";
import { collect, isCollectionDue } from "./state/references.ts";
import { playerAt } from "./state/seats.ts";
import { setUp } from "./state/setup.ts";
import { Storage } from "./state/storage.ts";
import type { Fault } from "./view.types.ts";

/** How many chains of rules may be cut short between two choices before the match is given up. */
const MAX_CUTS = 10;
const NO_OPTION = -1;
const NO_INPUTS: readonly number[] = [];

const watchedPrograms = new WeakMap<Program, Program>();
let inMemory: Driver | undefined;

export class Driver {
  readonly program: Program;
  /** In the order of the game's own. */
  readonly params: readonly number[];
  readonly players: number;
  readonly decks: Decks | undefined;
  loop: Fault | undefined;
  fault: Fault | undefined;
  /** The state while another machine is in memory. */
  private readonly stored = new Storage();
  private openings: Openings | undefined;

  /** It has no state until it is restarted, copied into or restored. */
  constructor(program: Program, params: readonly number[], players: number, decks: Decks | undefined) {
    this.decks = decks;
    this.program = program;
    this.params = params;
    this.players = players;
  }

  /** Takes the memory, leaving what is in it. */
  claim(): void {
    if (inMemory === this) return;
    inMemory?.stored.save();
    inMemory = this;
    switchProgram(this.program);
  }

  /** Brings this state into memory. Everything that reads memory must be preceded by it. */
  load(): void {
    if (inMemory === this) return;
    this.claim();
    this.stored.restore();
  }

  /** Does some work on this machine alone, with slower code that also reports each entity that a step reads. */
  watch(listener: Listener, work: () => void): void {
    const watched = watchedPrograms.get(this.program) ?? compile(this.program.rules, true);
    watchedPrograms.set(this.program, watched);
    this.workWith(watched, listener, work);
  }

  /** Does some work with another compilation of the same rules. */
  workWith(other: Program, listener: Listener, work: () => void): void {
    this.load();
    switchProgram(other);
    try {
      listening(listener, work);
    } finally {
      switchProgram(this.program);
    }
  }

  protected read(field: number): number {
    this.load();
    return int(field);
  }

  get optionCount(): number {
    return this.read(STATUS) === WAITING ? int(OPTION_COUNT) : 0;
  }

  restart(seed: string, listed?: ListedDeck): void {
    this.claim();
    this.loop = undefined;
    this.fault = undefined;
    const { program, params, players, decks } = this;
    const brought = decks && pickDecks(decks, seed, players, listed);
    const start = (): void => {
      setUp(seed, params, players);
      if (brought) bringDecks(decks, brought);
      this.run(program.routines.get(program.rules.flow).index, 0);
    };
    // A match that is recorded must be seen to begin.
    const key = int(RECORDING) ? undefined : brought ? brought.key : "";
    if (key === undefined) start();
    else if (this.openings?.restore(key, seed)) this.advance(NO_OPTION, 0);
    else if (this.openings) this.openings.lookFor(key, seed, start, () => !this.loop);
    else {
      // Most machines start only once.
      this.openings = new Openings();
      start();
    }
  }

  protected run(routine: number, seat: number, subject?: string, more: readonly number[] = NO_INPUTS): void {
    const frame = enterWith(routine, this.program.table, playerAt(seat));
    if (subject !== undefined) M[frame + SLOTS + 2] = this.program.definitions.find(subject)?.index ?? 0;
    for (const [index, value] of more.entries()) put(frame + SLOTS + 3 + index, value);
    this.resume();
  }

  /** Goes on from the topmost frame. One that was asking asks again. */
  resume(): void {
    M[STATUS] = RUNNING;
    M[FUEL] = FULL_TANK;
    M[RESOLUTIONS] = 0;
    this.advance(NO_OPTION, 0);
  }

  choose(option: number): void {
    if (!(option >= 0 && option < this.optionCount)) throw new RangeError(`there is no option ${option}`);
    if (isCollectionDue()) collect();
    this.advance(option | 0, 0);
  }

  private advance(option: number, cuts: number): void {
    try {
      if (option !== NO_OPTION) answer(option);
      drive(0);
    } catch (error) {
      if (!(error instanceof RuleFault)) throw error;
      if (this.recover(error, cuts)) this.advance(NO_OPTION, cuts + 1);
    }
    if (int(STATUS) === WAITING) return;
    // A flow that runs out without a result is a draw.
    if (int(STATUS) === RUNNING) endInDraw();
    M[FP] = 0;
    M[SCOPE] = 0;
    M[SP] = this.program.stackBase;
  }

  private recover(error: RuleFault, cuts: number): boolean {
    const fault = describeFault(error);
    endReadings();
    const goesOn = (error.sort === "endless" || error.sort === "loop") && cuts < MAX_CUTS && cutShort(fault);
    if (goesOn) this.loop = fault;
    else this.fault = fault;
    if (!goesOn) endInDraw();
    return goesOn;
  }

  protected takeStateOf(other: Driver): void {
    if (inMemory !== this) other.load();
    else if (other !== this) other.stored.restore();
    this.claim();
    this.loop = other.loop;
    this.fault = other.fault;
  }

  protected giveStateTo(other: Driver): void {
    this.load();
    other.stored.save();
    other.loop = this.loop;
    other.fault = this.fault;
  }
}
