import type { Command } from "commander";
import { bundledGames, findGameFolder, loadSources } from "../../node/index.ts";
import type { ServedGame } from "../../site/game-files.ts";
import { addServingOptions, builtFolder, invite, type ServingOptions, serve } from "../browser.ts";
import { openGame } from "../load.ts";
import { examples, GAME_HELP } from "../options.ts";
import { type OutputOptions, printResult } from "../output.ts";

/** A browser keeps saves by port, so the table comes back to the same one when it can. */
const USUAL_PORT = 4747;

async function gamesToServe(gameIdOrFolder: string | undefined): Promise<ServedGame[]> {
  const games =
    gameIdOrFolder === undefined
      ? bundledGames()
      : [{ id: (await openGame(gameIdOrFolder)).id, folder: findGameFolder(gameIdOrFolder) }];
  return games.map(({ id, folder }) => ({ id, folder, load: () => loadSources(folder) }));
}

async function play(gameIdOrFolder: string | undefined, options: OutputOptions & ServingOptions): Promise<void> {
  // The studio's copies are of the bundled games. A designer's own folder is for `dev`.
  const studio = gameIdOrFolder === undefined ? { studioRoot: builtFolder("studio") } : {};
  const url = await serve({ games: await gamesToServe(gameIdOrFolder), ...studio }, options.port, USUAL_PORT);
  printResult(options, { url }, `The table is at ${url}`);
  await invite(url, options);
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("serve the table on this machine and open it in a browser")
    .argument("[game]", `${GAME_HELP} (default: all the bundled games)`);
  addServingOptions(command, USUAL_PORT).addHelpText("after", examples("play my-game --port 8080")).action(play);
}
