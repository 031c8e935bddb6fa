// One match's state, and the driver that runs it. Any number of machines take turns in the one memory.

import type { ListedDeck, Offer, Random, Sampler, Simulation } from "./api.types.ts";
import { compile } from "./compile/compile.ts";
import { evaluate, probe } from "./formulas.ts";
import { offerAt } from "./offers.ts";
import { optionKey, passes } from "./option-keys.ts";
import { advise } from "./run/advice.ts";
import { answer, openSite, PICK_TAKEN, reopenChoice } from "./run/choices.ts";
import { drive, enterWith, FULL_TANK } from "./run/frames.ts";
import { type Listener, listening } from "./run/recorder.ts";
import { cutShort, describeFault, endReadings, readOr } from "./run/recovery.ts";
import { endInDraw, findScope } from "./run/scopes.ts";
import { audit } from "./state/audit.ts";
import { bringDecks, type Decks } from "./state/decks.ts";
import { RuleFault } from "./state/faults.ts";
import { appearance, mix } from "./state/likeness.ts";
import {
  ASK_SEAT,
  ASK_SITE,
  DECISIONS,
  ENDED,
  FP,
  FUEL,
  HORIZON,
  int,
  LOSERS,
  M,
  num,
  OPTION_COUNT,
  OPTIONS,
  RESOLUTIONS,
  RUNNING,
  SCOPE,
  SLOTS,
  SP,
  STATUS,
  WAITING,
  WINNERS,
} from "./state/memory.ts";
import { missing, type Program, switchProgram } from "./state/program.ts";
import { collect, isCollectionDue } from "./state/references.ts";
import { Dealer } from "./state/sampling.ts";
import { playerAt, seatsIn } from "./state/seats.ts";
import { setUp } from "./state/setup.ts";
import { Storage } from "./state/storage.ts";
import type { Fault, Outcome } from "./view.types.ts";

/** How many chains of rules may be cut short between two choices before the match is given up. */
const MAX_CUTS = 10;
const NO_OPTION = -1;
const NO_INPUTS: readonly number[] = [];

const watchedPrograms = new WeakMap<Program, Program>();
let inMemory: Machine | undefined;

export class Machine implements Simulation {
  readonly program: Program;
  /** In the order of the game's own. */
  readonly params: readonly number[];
  readonly players: number;
  readonly decks: Decks | undefined;
  loop: Fault | undefined;
  fault: Fault | undefined;
  /** The state while another machine is in memory. */
  private readonly stored = new Storage();
  private readonly horizon: { readonly index: number; readonly address: number } | undefined;

  /** It has no state until it is restarted, copied into or restored. */
  constructor(program: Program, params: readonly number[], players: number, decks: Decks | undefined) {
    this.decks = decks;
    this.program = program;
    this.params = params;
    this.players = players;
    this.horizon = program.scopes.find(program.rules.horizon ?? "");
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

  private read(field: number): number {
    this.load();
    return num(field);
  }

  get seat(): number {
    return this.read(STATUS) === WAITING ? int(ASK_SEAT) : -1;
  }

  get optionCount(): number {
    return this.read(STATUS) === WAITING ? int(OPTION_COUNT) : 0;
  }

  get decisions(): number {
    return this.read(DECISIONS);
  }

  get turns(): number {
    const { turn, scopes } = this.program;
    return turn ? this.read(scopes.at(turn).address) : 0;
  }

  get midChoice(): boolean {
    return this.seat >= 0 && openSite().asks === "pick" && num(int(OPTIONS) + PICK_TAKEN) > 0;
  }

  get outcome(): Outcome | undefined {
    if (this.read(STATUS) !== ENDED) return undefined;
    const result = { winners: seatsIn(int(WINNERS)), losers: seatsIn(int(LOSERS)) };
    return this.fault ? { ...result, fault: this.fault } : result;
  }

  restart(seed: string, listed?: ListedDeck): void {
    this.claim();
    this.loop = undefined;
    this.fault = undefined;
    setUp(seed, this.params, this.players);
    if (this.decks) bringDecks(this.decks, seed, this.players, listed);
    this.run(this.program.routines.get(this.program.rules.flow).index, 0);
  }

  private run(routine: number, seat: number, subject?: string, more: readonly number[] = NO_INPUTS): void {
    const frame = enterWith(routine, this.program.table, playerAt(seat));
    if (subject !== undefined) M[frame + SLOTS + 2] = this.program.definitions.find(subject)?.index ?? 0;
    if (more.length > 0) M.set(more, frame + SLOTS + 3);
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
    if (num(STATUS) === WAITING) return;
    // A flow that runs out without a result is a draw.
    if (num(STATUS) === RUNNING) endInDraw();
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

  optionKey(option: number): number {
    this.load();
    return optionKey(option);
  }

  passes(option: number): boolean {
    this.load();
    return passes(option);
  }

  offerAt(option: number): Offer {
    this.load();
    return offerAt(option);
  }

  sight(): number {
    return appearance(this.seat, this.program.table, mix(int(ASK_SITE), int(OPTION_COUNT)));
  }

  advise(script: number, random: Random): number {
    this.load();
    return readOr(NO_OPTION, () => advise(script, random));
  }

  get horizons(): number {
    return this.read(this.horizon?.address ?? 0);
  }

  get withinHorizon(): boolean {
    this.load();
    return findScope(this.horizon?.index ?? -1) !== 0;
  }

  haltAtHorizon(): void {
    this.load();
    M[HORIZON] = this.horizon?.index ?? 0;
  }

  score(seat: number): number {
    const { score } = this.program.code;
    this.load();
    return score ? evaluate(score, seat) : 0;
  }

  measure(index: number, seat: number): number {
    this.load();
    return evaluate(this.program.code.measures[index] ?? missing(index), seat);
  }

  probe(index: number, seat: number, subject = ""): ReturnType<Simulation["probe"]> {
    this.load();
    return probe(index, seat, this.program.definitions.find(subject)?.index ?? 0);
  }

  runScript(index: number, seat: number, subject = "", handles: readonly number[] = NO_INPUTS): void {
    if (this.seat < 0) return;
    reopenChoice();
    this.run(
      this.program.routines.get(this.program.rules.scripts[index] ?? missing(index)).index,
      seat,
      subject,
      handles,
    );
  }

  audit(): string[] {
    this.load();
    return audit();
  }

  private sibling(other: Simulation): Machine {
    if (other instanceof Machine && other.program === this.program) return other;
    throw new TypeError("only a simulation of the same game can be copied");
  }

  copyFrom(simulation: Simulation): void {
    const other = this.sibling(simulation);
    if (inMemory !== this) other.load();
    else if (other !== this) other.stored.restore();
    this.claim();
    this.loop = other.loop;
    this.fault = other.fault;
  }

  copyTo(simulation: Simulation): void {
    const other = this.sibling(simulation);
    this.load();
    other.stored.save();
    other.loop = this.loop;
    other.fault = this.fault;
  }

  clone(): Machine {
    const twin = new Machine(this.program, this.params, this.players, this.decks);
    twin.copyFrom(this);
    return twin;
  }

  sample(seat: number, random: Random, spare?: Simulation): Machine {
    const twin = spare instanceof Machine && spare.params === this.params ? spare : this.clone();
    this.sampler(seat)(twin, random);
    return twin;
  }

  sampler(seat: number): Sampler {
    this.load();
    const dealer = new Dealer(seat, this.decks);
    return (into, random) => {
      const twin = this.sibling(into);
      twin.copyFrom(this);
      if (dealer.deal(random) && twin.seat >= 0) twin.resume();
    };
  }
}
