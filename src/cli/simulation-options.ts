// The flags of every command that has bots play many matches.
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import { BOT_NAMES } from "../bots/index.ts";
import type { Setup } from "../lab/runner.ts";
import { toNumber, wholeNumber } from "./options.ts";

type Params = Readonly<Record<string, number>>;

export interface SimulationOptions {
  readonly runs: number;
  readonly seed: string;
  readonly workers: number;
  readonly players?: number;
  readonly bot?: readonly string[];
  readonly set?: Params;
}

const DEFAULT_BOT = "random";
/** The digest tells runs apart by 32 bits of their number. */
const MOST_RUNS = 2 ** 32;
const MOST_WORKERS = 1024;

function addParam(text: string, params: Params = {}): Params {
  const [, name, value = ""] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name === undefined || !Number.isFinite(toNumber(value))) {
    throw new InvalidArgumentError("It must be the name of a param, an equals sign and a number.");
  }
  return { ...params, [name.trim()]: toNumber(value) };
}

function addBot(name: string, names: readonly string[] = []): readonly string[] {
  return [...names, name];
}

export function withSimulationOptions(command: Command): Command {
  return command
    .option("--runs <n>", "how many matches to play", wholeNumber(1, MOST_RUNS), 10_000)
    .option("--seed <text>", "the same seed gives the same results", "1")
    .option("--workers <n>", "how many cores to use", wholeNumber(1, MOST_WORKERS), availableParallelism())
    .option(
      "--bot <name>",
      `${BOT_NAMES.join(" or ")}; once for all seats, or once a seat (default: ${DEFAULT_BOT})`,
      addBot,
    )
    .option("--players <n>", "how many seats (default: one for each bot, or the game's fewest)", wholeNumber(1, 8))
    .option("--set <name=value>", "overrides a param; repeatable", addParam);
}

export function setupFrom({ seed, players, bot, set }: SimulationOptions): Setup {
  return { seed, players, params: set, bots: bot ?? [DEFAULT_BOT] };
}
