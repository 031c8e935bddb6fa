import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import type { LegalDecks } from "../lang/decks/decks.types.ts";
import { settleDecks } from "../lang/decks/legal-decks.ts";
import type { Sources } from "../lang/declarations.ts";
import { type Extras, readRules } from "../lang/index.ts";
import { settleParams } from "../lang/params.ts";
import { GameError, type Problem, withinStack } from "../lang/problems.ts";
import type { Rules } from "../lang/rules/rules.ts";
import type { CompiledGame, LiveMatch, MatchOptions } from "./api.types.ts";
import { type Checkpoint, resumeCheckpoint } from "./checkpoints.ts";
import { compile } from "./compile/compile.ts";
import { OptionError } from "./errors.ts";
import { Machine } from "./machine.ts";
import { RecordedMatch } from "./match.ts";
import type { Decks } from "./state/decks.ts";
import type { Program } from "./state/program.ts";
import { textOf, wordListIn } from "./words/dictionary.ts";

const SEED_BYTES = 16;

function checkOptions({ about }: Rules, options: MatchOptions): Required<MatchOptions> {
  const { min, max } = about.players;
  const { seed = bytesToHex(randomBytes(SEED_BYTES)), params = {}, players = min } = options;
  if (typeof seed !== "string") throw new OptionError("a seed is a string");
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new OptionError(
      `this game is for ${min === max ? min : `${min} to ${max}`} ${max === 1 ? "player" : "players"}, not ${players}`,
    );
  }
  return {
    seed,
    params: { ...params },
    players,
    decks: Array.from(options.decks ?? [], (deck) => (deck === "random" ? deck : deck ? { ...deck } : null)),
  };
}

function checkDecks(
  rules: LegalDecks | undefined,
  { decks: given, players }: Required<MatchOptions>,
): Decks | undefined {
  if (rules && rules.mistakes.length > 0) throw new OptionError(rules.mistakes.join("\n"));
  if (!rules && given.some(Boolean)) throw new OptionError("in this game players bring no deck");
  if (given.length > players) throw new OptionError(`there are ${given.length} decks for ${players} seats`);
  const reasons = given.flatMap((deck, seat) =>
    (deck && deck !== "random" && rules ? rules.check(deck) : [])
      .filter(({ severity }) => severity === "error")
      .map(({ message }) => `the deck of seat ${seat}: ${message}`),
  );
  if (reasons.length > 0) throw new OptionError(reasons.join("\n"));
  return rules && { rules, given };
}

export class PlayableGame implements CompiledGame {
  readonly id: string;
  readonly sources: Sources;
  readonly extras: Extras | undefined;
  readonly rules: Rules;
  readonly warnings: readonly Problem[];
  private readonly program: Program;

  constructor(sources: Sources, extras?: Extras) {
    const { rules, problems } = readRules(sources, extras);
    if (!rules) throw new GameError(problems);
    this.id = rules.about.id;
    this.sources = sources;
    this.extras = extras;
    this.rules = rules;
    this.warnings = problems;
    this.program = withinStack(() => compile(rules));
  }

  /** A machine with no state yet, and the options in full. */
  prepare(given: MatchOptions): [Machine, Required<MatchOptions>] {
    const options = checkOptions(this.rules, given);
    const { params, mistakes } = settleParams(this.rules, options.params);
    if (mistakes.length > 0) throw new OptionError(mistakes.join("\n"));
    const words = wordListIn(this.rules, params);
    // A list that is not at hand must stop the match before it starts.
    if (words) textOf(words);
    const decks = checkDecks(settleDecks(this.rules, params)?.legal, options);
    return [new Machine(this.program, Object.values(params), options.players, decks), options];
  }

  start(given: MatchOptions = {}): RecordedMatch {
    const [machine, options] = this.prepare(given);
    return new RecordedMatch(this, options, machine);
  }

  startSpectated(given: MatchOptions): RecordedMatch {
    const [machine, options] = this.prepare(given);
    return new RecordedMatch(this, options, machine, undefined, true);
  }

  resume(checkpoint: Checkpoint): LiveMatch {
    return resumeCheckpoint(this, checkpoint);
  }

  simulate(given: MatchOptions = {}): Machine {
    const [machine, { seed }] = this.prepare(given);
    machine.restart(seed);
    return machine;
  }
}

/** Throws a `GameError` that lists every mistake. */
export function compileGame(sources: Sources, extras?: Extras): CompiledGame {
  return new PlayableGame(sources, extras);
}
