import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import type { Sources } from "../lang/declarations.ts";
import { type Extras, readRules } from "../lang/index.ts";
import { GameError, type Problem, unknownName } from "../lang/problems.ts";
import type { Rules } from "../lang/rules/rules.ts";
import type { CompiledGame, MatchOptions } from "./api.types.ts";
import { compile } from "./compile/compile.ts";
import { OptionError } from "./errors.ts";
import { Machine } from "./machine.ts";
import { RecordedMatch } from "./match.ts";
import { LARGEST } from "./run/numbers.ts";
import type { Program } from "./state/program.ts";

const SEED_BYTES = 16;

function checkOptions({ params: declared, about }: Rules, options: MatchOptions): Required<MatchOptions> {
  const { min, max } = about.players;
  const { seed = bytesToHex(randomBytes(SEED_BYTES)), params = {}, players = min } = options;
  if (typeof seed !== "string") throw new OptionError("a seed is a string");
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new OptionError(
      `this game is for ${min === max ? min : `${min} to ${max}`} ${max === 1 ? "player" : "players"}, not ${players}`,
    );
  }
  for (const [name, value] of Object.entries(params)) {
    if (!Object.hasOwn(declared, name)) throw new OptionError(unknownName("param", name, Object.keys(declared)));
    if (typeof value !== "number" || !(Math.abs(value) <= LARGEST))
      throw new OptionError(`the param "${name}" must be a number, not ${value}`);
  }
  return { seed, params: { ...params }, players };
}

export class PlayableGame implements CompiledGame {
  readonly id: string;
  readonly sources: Sources;
  readonly rules: Rules;
  readonly warnings: readonly Problem[];
  private readonly program: Program;

  constructor(sources: Sources, extras?: Extras) {
    const { rules, problems } = readRules(sources, extras);
    if (!rules) throw new GameError(problems);
    this.id = rules.about.id;
    this.sources = sources;
    this.rules = rules;
    this.warnings = problems;
    this.program = compile(rules);
  }

  /** A machine with no state yet, and the options in full. */
  prepare(given: MatchOptions): [Machine, Required<MatchOptions>] {
    const options = checkOptions(this.rules, given);
    return [
      new Machine(this.program, Object.values({ ...this.rules.params, ...options.params }), options.players),
      options,
    ];
  }

  start(given: MatchOptions = {}): RecordedMatch {
    const [machine, options] = this.prepare(given);
    return new RecordedMatch(this, options, machine);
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
