import type { Command } from "commander";
import { GameError } from "../../lang/problems.ts";
import { bundledGames, findGameFolder } from "../../node/index.ts";
import { serveStudio } from "../../site/studio/serve.ts";
import { addServingOptions, builtFolder, invite, listen, type ServingOptions } from "../browser.ts";
import { CommandError } from "../failure.ts";
import { examples } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";

const USUAL_PORT = 4748;

/** A game with mistakes opens too: the studio is where they are mended. */
function folderToEdit(given: string): string {
  try {
    const folder = findGameFolder(given);
    if (!bundledGames().some((game) => game.id === given && game.folder === folder)) return folder;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new CommandError(`${error.problems[0]?.message}\nTo start a game, run: cardwright new my-game`);
  }
  throw new CommandError(
    `"${given}" comes with Cardwright, and an update would undo your changes. Edit a copy:\n` +
      `  cardwright new my-${given} --from ${given}\n  cardwright dev my-${given}`,
  );
}

async function dev(given: string, options: OutputOptions & ServingOptions): Promise<void> {
  const [folder, studioRoot] = [folderToEdit(given), builtFolder("studio")];
  const url = await listen((port) => serveStudio({ folder, studioRoot, port }), options.port, USUAL_PORT);
  printResult(options, { url, folder }, `The studio is at ${url}`);
  tell(`It saves into ${folder}.`);
  await invite(url, options);
}

export function addDev(program: Command): void {
  const command = program
    .command("dev")
    .description("edit a game's files in the studio, in a browser")
    .argument("<folder>", "a folder that has a game.yaml");
  addServingOptions(command, USUAL_PORT).addHelpText("after", examples("dev my-game")).action(dev);
}
