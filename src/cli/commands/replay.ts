import { readFileSync } from "node:fs";
import type { Command } from "commander";
import type { LiveMatch } from "../../engine/api.types.ts";
import { replayMatch, SaveError } from "../../engine/index.ts";
import { formatCount } from "../../lab/format.ts";
import { decodeText } from "../../lang/read/decode.ts";
import { attempt, CommandError } from "../failure.ts";
import { examples } from "../options.ts";
import { type OutputOptions, printResult } from "../output.ts";

function replayFile(file: string): LiveMatch {
  const save = attempt(`read ${file}`, () => decodeText(readFileSync(file)));
  try {
    return replayMatch(save);
  } catch (error) {
    throw error instanceof SaveError ? new CommandError(`${file}: ${error.message}`) : error;
  }
}

function replay(file: string, options: OutputOptions): void {
  const match = replayFile(file);
  const [actions, hash] = [match.history.length, match.hash()];
  printResult(
    options,
    { ok: true, actions, hash, game: match.game.id, seed: match.options.seed, outcome: match.outcome },
    `${file}: ${formatCount(actions, "action")} of ${match.game.id}, replayed to the saved hash ${hash}`,
  );
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("replay a save from its seed and verify its hash")
    .argument("<save>", "a save file, from the table or from sim --save")
    .addHelpText("after", examples("replay first.json"))
    .action(replay);
}
