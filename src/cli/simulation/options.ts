// The flags of every command that has bots play many matches.
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import type { CompiledGame } from "../../engine/api.types.ts";
import { OptionError } from "../../engine/index.ts";
import type { Setup } from "../../lab/runner.ts";
import { DeckInput, formatDeckProblems, STANDARD_INPUT } from "../deck-input.ts";
import { CommandError } from "../failure.ts";
import { addParam, append, DECK_HELP, PARAM_HELP, type Params, wholeNumber } from "../options.ts";
import { tell } from "../output.ts";

export interface SimulationOptions {
  readonly runs: number;
  readonly seed: string;
  readonly workers: number;
  readonly queue?: string;
  readonly players?: number;
  readonly bot?: readonly string[];
  readonly deck?: readonly string[];
  readonly set?: Params;
}

export const STANDARD_DECK = "standard";
const RANDOM_DECK = "random";
const DEFAULT_BOT = "random";
/** The digest tells runs apart by 32 bits of their number. */
const MOST_RUNS = 2 ** 32;
const MOST_WORKERS = 1024;

export function workersOption(): Option {
  return new Option("--workers <n>", "how many threads to play on")
    .argParser(wholeNumber(1, MOST_WORKERS))
    .default(availableParallelism(), "one a core");
}

/** A command that counts its runs otherwise, or has another bot by default, says so in `own`. */
export function withSimulationOptions(
  command: Command,
  own?: { readonly runs: string; readonly bot?: string },
): Command {
  return command
    .option("--runs <n>", own?.runs ?? "how many matches to play", wholeNumber(1, MOST_RUNS), own ? undefined : 10_000)
    .option("--seed <text>", "the same seed gives the same results", "1")
    .addOption(workersOption())
    .option("--queue <url>", 'a Redis URL; play on the machines that run "cardwright worker" there, not on this one')
    .option(
      "--bot <name>",
      `random, greedy, search, search:ITERATIONS, or a script in the game's bots folder; once for all seats, or once a seat (default: ${own?.bot ?? DEFAULT_BOT})`,
      append,
    )
    .option(
      "--deck <deck>",
      `${DECK_HELP}; or ${RANDOM_DECK} or ${STANDARD_DECK}; once a seat, and the seats left over get the game's standard deck`,
      append,
    )
    .option("--players <n>", "how many seats (default: one a bot or deck, or the game's fewest)", wholeNumber(1, 8))
    .option("--set <name=value>", PARAM_HELP, addParam);
}

/** Tells what is wrong with every deck before it gives up. */
async function decksFrom(game: CompiledGame, names: readonly string[], set?: Params): Promise<Setup["decks"]> {
  const input = new DeckInput(game, set);
  if (names.filter((name) => name === STANDARD_INPUT).length > 1) {
    throw new OptionError("only one deck can come from standard input");
  }
  const decks: NonNullable<Setup["decks"]>[number][] = [];
  const illegal = new Set<string>();
  for (const name of names) {
    if (name === RANDOM_DECK || name === STANDARD_DECK) {
      decks.push(name === RANDOM_DECK ? RANDOM_DECK : null);
      continue;
    }
    const verdict = await input.judge(name);
    for (const line of formatDeckProblems(verdict)) tell(line);
    if (!verdict.legal) illegal.add(verdict.source);
    decks.push(verdict.deck);
  }
  if (illegal.size > 0) throw new CommandError(`not a legal deck: ${[...illegal].join(", ")}`);
  return decks;
}

export async function setupFrom(game: CompiledGame, options: Omit<SimulationOptions, "runs">): Promise<Setup> {
  const { seed, bot: bots = [DEFAULT_BOT], deck: names = [], set } = options;
  const { min, max } = game.rules.about.players;
  const decks = names.length > 0 ? await decksFrom(game, names, set) : undefined;
  const byDecks = bots.length === 1 && names.length > min ? Math.min(names.length, max) : undefined;
  return { seed, players: options.players ?? byDecks, params: set, bots, decks };
}
