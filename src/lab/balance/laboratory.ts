// A game with its experiments compiled in, and the bots that play them.

import type { CompiledGame, Simulation } from "../../engine/api.types.ts";
import { compileGame } from "../../engine/index.ts";
import type { DeckRules } from "../../lang/decks/decks.types.ts";
import { createDeckRules } from "../../lang/decks/index.ts";
import type { Snippet } from "../../lang/declarations.ts";
import { settleParams } from "../../lang/params.ts";
import { startOf } from "../../lang/problems.ts";
import { playedFrom } from "../../lang/rules/card-plays.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { unautomated } from "../../lang/rules/unautomated.ts";
import { createWording, type Wording } from "../../lang/wording/wording.ts";
import { Runner, type Setup } from "../runner.ts";
import { countMatch, type Ledger } from "../studies/ledger.ts";
import type { BalanceVersion } from "../studies/study.types.ts";
import type { Named } from "./report.types.ts";
import { countWinners } from "./winners.ts";

/** How a match ended for one seat. A match that a faulty rule ended is not won. */
export interface Result {
  readonly won: number;
  readonly finer: number;
}

/** Puts `subject` where the game's cards are played from. */
function handingSteps(rules: Rules): Snippet | undefined {
  const [zone] = rules.actions.flatMap((action) => playedFrom(rules, action) ?? []);
  if (zone === undefined) return undefined;
  return { text: `create subject in ${zone}`, lines: [startOf("balance")] };
}

export class Laboratory {
  readonly game: CompiledGame;
  readonly rules: Rules;
  readonly setup: Setup;
  readonly runner: Runner;
  readonly players: number;
  readonly decks: DeckRules | undefined;
  readonly wording: Wording;
  readonly handing: Snippet | undefined;
  /** The name of the finer outcome, if the game has one. */
  readonly finer: string | undefined;
  /** Whether a card is one of those to try. */
  readonly tries: (card: string) => boolean;

  constructor({ sources, setup, cards }: BalanceVersion) {
    const { rules } = compileGame(sources);
    const { experiments, enemies, endurance, outcome, plans } = rules.balance;
    const changes = enemies ? [...experiments, enemies] : experiments;
    this.rules = rules;
    this.handing = handingSteps(rules);
    this.game = compileGame(sources, {
      scripts: [...changes.map(({ does }) => does), endurance, this.handing].filter((each) => each !== undefined),
      probes: changes.flatMap(({ needs }) => needs ?? []),
      measures: [...(outcome ? [outcome] : []), ...plans].map(({ is }) => is),
    });
    const byHand = new Set(rules.about.table.manual ? unautomated(rules).map(({ id }) => id) : []);
    this.tries = (card) => !byHand.has(card) && (cards?.includes(card) ?? true);
    this.runner = new Runner(this.game, setup);
    this.setup = this.runner.setup;
    this.players = this.runner.simulation.players;
    this.decks = createDeckRules(rules, settleParams(rules, setup.params ?? {}).params);
    this.wording = createWording(rules, "en");
    this.finer = outcome ? this.wording.text(outcome.name) || "the outcome" : rules.score && "score";
  }

  runnerWith(changes: Partial<Setup>): Runner {
    return new Runner(this.game, { ...this.setup, players: this.players, ...changes });
  }

  scriptOf(steps: Snippet): number {
    return this.game.extras?.scripts.indexOf(steps) ?? -1;
  }

  holds(condition: Snippet | undefined, simulation: Simulation, seat: number, subject: string): boolean {
    return !condition || simulation.probe(this.game.extras?.probes.indexOf(condition) ?? -1, seat, subject).holds;
  }

  /** The seat that a run's change is made for. They take it in turn, so that no seat's edge counts as a card's. */
  seatIn(run: number): number {
    return run % this.players;
  }

  /** Counts a match that has ended, and reads its result. */
  resultOf(simulation: Simulation, seat: number, run: number, ledger: Ledger): Result {
    countMatch(ledger, run, simulation);
    countWinners(ledger, simulation);
    const { balance, measures } = this.rules;
    return {
      won: Number(simulation.outcome?.winners.includes(seat) === true),
      finer: balance.outcome ? simulation.measure(measures.length, seat) : simulation.score(seat),
    };
  }

  named(id: string): Named {
    return { id, name: this.wording.name("definition", id) };
  }
}
