import type { CompiledGame, LiveMatch } from "../../engine/api.types.ts";
import { ActionError, replayMatch, resumeMatch, SaveError } from "../../engine/index.ts";
import { formatCount } from "../format.ts";
import type { Verdict } from "../result.types.ts";
import { Runner } from "../runner.ts";
import { CHECK_SEED } from "./trial.ts";

const MATCHES = 5;
const MOST_ACTIONS = 1_000;
/** A hash costs far more than an action, and two matches that have parted stay apart. So past the opening, few are taken. */
const OPENING = 30;
const STRIDE = 20;

export interface SaveReaders {
  resume(save: string, known?: CompiledGame): LiveMatch;
  replay(save: string): LiveMatch;
}

/** A match as it was first played. `hashes[n]` is its hash after `n` actions, where one was taken. */
interface Recording {
  readonly match: LiveMatch;
  readonly hashes: readonly (string | undefined)[];
}

function record(runner: Runner, run: number): Recording {
  const match = runner.beginLive(run);
  const hashes: (string | undefined)[] = [match.hash()];
  // The first loop to be cut short is replayed too. More of them would only be slow.
  while (hashes.length <= MOST_ACTIONS && match.simulation.loop === undefined && runner.stepLive(match))
    hashes.push(hashes.length <= OPENING || hashes.length % STRIDE === 0 ? match.hash() : undefined);
  return { match, hashes: hashes.with(-1, match.hash()) };
}

/** Takes the recorded actions again, across a save and a resume after `saveAt` of them. Returns what went wrong. */
function follow(
  { match, hashes }: Recording,
  game: CompiledGame,
  readers: SaveReaders,
  saveAt?: number,
): string | undefined {
  let again = game.start(match.options);
  for (const [taken, hash] of hashes.entries()) {
    if (taken === saveAt) again = readers.resume(again.save(), game);
    if (hash !== undefined && again.hash() !== hash) {
      const copy =
        saveAt === undefined ? "a second match" : `a match saved and resumed after ${formatCount(saveAt, "action")}`;
      return `${copy} has another hash after ${formatCount(taken, "action")}`;
    }
    const next = match.history[taken];
    if (next !== undefined) again.act(next.seat, next.action);
  }
  return undefined;
}

function divergence(
  recording: Recording,
  game: CompiledGame,
  readers: SaveReaders,
  saveAt: number,
): string | undefined {
  const { match } = recording;
  try {
    return (
      follow(recording, game, readers) ??
      follow(recording, game, readers, saveAt) ??
      (readers.replay(match.save()).hash() === match.hash() ? undefined : "its save replays to another hash")
    );
  } catch (error) {
    if (error instanceof ActionError || error instanceof SaveError) return error.message;
    throw error;
  }
}

/** One seed and one list of actions always reach one hash, also across a save and a resume. */
export function checkReplay(
  game: CompiledGame,
  readers: SaveReaders = { resume: resumeMatch, replay: replayMatch },
): Verdict {
  const runner = new Runner(game, { seed: CHECK_SEED, bots: ["random"] });
  let actions = 0;
  for (let run = 0; run < MATCHES; run++) {
    const recording = record(runner, run);
    const { history, options } = recording.match;
    // Each match is saved at a later stage than the one before.
    const fault = divergence(recording, game, readers, Math.floor((history.length * run) / MATCHES));
    if (fault !== undefined) return { passed: false, detail: `with the seed "${options.seed}": ${fault}` };
    actions += history.length;
  }
  return {
    passed: true,
    detail: `${formatCount(actions, "action")} in ${MATCHES} matches reach the same hashes again`,
  };
}
