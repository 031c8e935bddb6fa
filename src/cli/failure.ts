import { CommanderError } from "commander";
import { OptionError } from "../engine/index.ts";
import { GameError } from "../lang/problems.ts";
import { describeCause } from "../node/index.ts";
import { printJson, tell } from "./output.ts";

/** Exit codes. */
export const HAS_PROBLEMS = 1;
const WRONG_USAGE = 2;

/** A file or a port could not be used. The message is ready for a user. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** Runs a step that touches files, and words its failure as "cannot WHAT: CAUSE". */
export function attempt<Result>(what: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new CommandError(`cannot ${what}: ${describeCause(error)}`);
  }
}

/** Tells the user what went wrong, never with a stack trace, and returns the exit code. */
export function reportFailure(error: unknown, json: boolean): number {
  // The parser throws after --help too, and has already printed what it has to say.
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const message = (error instanceof Error ? error.message : String(error)).replace(/^error: /, "");
  if (json) printJson({ ok: false, error: message, problems: error instanceof GameError ? error.problems : [] });

  if (error instanceof CommanderError) return WRONG_USAGE;
  if (error instanceof GameError) {
    tell(message);
  } else if (error instanceof CommandError || error instanceof OptionError) {
    tell(`error: ${message}`);
  } else {
    tell(
      `error: ${message}\nThis is a fault in Cardwright. Set CARDWRIGHT_DEBUG=1 to see where, and please report it.`,
    );
    if (process.env.CARDWRIGHT_DEBUG) console.error(error);
  }
  return error instanceof OptionError ? WRONG_USAGE : HAS_PROBLEMS;
}
