// A match as bots and the lab use it: what can be read of its state, and its copies and samples.

import type { Offer, Random, Sampler, Simulation } from "./api.types.ts";
import { Driver } from "./driver.ts";
import { evaluate, probe } from "./formulas.ts";
import { offerAt } from "./offers.ts";
import { optionKey, passes } from "./option-keys.ts";
import { advise } from "./run/advice.ts";
import { openSite, reopenChoice } from "./run/choices.ts";
import { PICK_TAKEN } from "./run/picks.ts";
import { readOr } from "./run/recovery.ts";
import { findScope } from "./run/scopes.ts";
import { audit } from "./state/audit.ts";
import type { Decks } from "./state/decks.ts";
import { appearance, mix } from "./state/likeness.ts";
import {
  ASK_SEAT,
  ASK_SITE,
  DECISIONS,
  ENDED,
  HORIZON,
  int,
  LOSERS,
  M,
  OPTION_COUNT,
  OPTIONS,
  STATUS,
  WAITING,
  WINNERS,
} from "./state/memory.ts";
import { missing, type Program } from "./state/program.ts";
import { Dealer } from "./state/sampling.ts";
import { seatsIn } from "./state/seats.ts";
import type { Outcome } from "./view.types.ts";

export class Machine extends Driver implements Simulation {
  private readonly horizon: { readonly index: number; readonly address: number } | undefined;

  constructor(program: Program, params: readonly number[], players: number, decks: Decks | undefined) {
    super(program, params, players, decks);
    this.horizon = program.scopes.find(program.rules.horizon ?? "");
  }

  get seat(): number {
    return this.read(STATUS) === WAITING ? int(ASK_SEAT) : -1;
  }

  get decisions(): number {
    return this.read(DECISIONS);
  }

  get turns(): number {
    return this.read(this.program.turnCount);
  }

  get midChoice(): boolean {
    return this.seat >= 0 && openSite().asks === "pick" && int(int(OPTIONS) + PICK_TAKEN) > 0;
  }

  get outcome(): Outcome | undefined {
    if (this.read(STATUS) !== ENDED) return undefined;
    const result = { winners: seatsIn(int(WINNERS)), losers: seatsIn(int(LOSERS)) };
    return this.fault ? { ...result, fault: this.fault } : result;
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
    return readOr(-1, () => advise(script, random));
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

  runScript(index: number, seat: number, subject = "", handles?: readonly number[]): void {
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

  copyFrom(other: Simulation): void {
    this.takeStateOf(this.sibling(other));
  }

  copyTo(other: Simulation): void {
    this.giveStateTo(this.sibling(other));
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
