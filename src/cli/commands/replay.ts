import { readFileSync } from "node:fs";
import type { Command } from "commander";
import type { LiveMatch } from "../../engine/api.types.ts";
import { OptionError, replayMatch, SaveError } from "../../engine/index.ts";
import { formatCount } from "../../lab/format.ts";
import { decodeText } from "../../lang/read/decode.ts";
import { usedIcons } from "../../site/icons.ts";
import { addServingOptions, invite, type ServingOptions, serve } from "../browser.ts";
import { attempt, CommandError } from "../failure.ts";
import { examples } from "../options.ts";
import { type OutputOptions, printResult } from "../output.ts";

interface ReplayOptions extends OutputOptions, ServingOptions {
  readonly watch?: boolean;
}

/** Not the port of `play`, under which the browser keeps the matches. */
const USUAL_PORT = 4748;

function verify(file: string, save: string): LiveMatch {
  try {
    return replayMatch(save);
  } catch (error) {
    throw error instanceof SaveError ? new CommandError(`${file}: ${error.message}`) : error;
  }
}

async function replay(file: string, options: ReplayOptions): Promise<void> {
  if (!options.watch && (options.port !== undefined || !options.open))
    throw new OptionError("--port and --no-open need --watch");
  const save = attempt(`read ${file}`, () => decodeText(readFileSync(file)));
  const match = verify(file, save);
  const [actions, hash] = [match.history.length, match.hash()];
  const result = { ok: true, actions, hash, game: match.game.id, seed: match.options.seed, outcome: match.outcome };
  const verified = `${file}: ${formatCount(actions, "action")} of ${match.game.id}, replayed to the saved hash ${hash}`;
  if (!options.watch) return printResult(options, result, verified);
  const served = { games: [], replay: { save, icons: usedIcons(match.game.rules) } };
  const url = await serve(served, options.port, USUAL_PORT);
  printResult(options, { ...result, url }, `${verified}\nThe replay is at ${url}`);
  await invite(url, options);
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("replay a save from its seed and verify its hash, or watch it in a browser")
    .argument("<save>", "a save file, from the table, sim --save or balance --replays")
    .option("--watch", "serve the replay on this machine and open it in a browser");
  addServingOptions(command, USUAL_PORT)
    .addHelpText("after", examples("replay first.json", "replay first.json --watch"))
    .action(replay);
}
