import { existsSync } from "node:fs";
import type { Command } from "commander";
import open from "open";
import { bundledGames, describeCause, errorCode, findGameFolder, loadSources, packagePath } from "../../node/index.ts";
import type { ServedGame } from "../../site/game-files.ts";
import { serveTable } from "../../site/serve.ts";
import { CommandError } from "../failure.ts";
import { openGame } from "../load.ts";
import { examples, GAME_HELP, wholeNumber } from "../options.ts";
import { type OutputOptions, printResult, tell } from "../output.ts";

interface PlayOptions extends OutputOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** A browser keeps saves by port, so the table comes back to the same one when it can. */
const USUAL_PORT = 4747;
const ANY_PORT = 0;

async function gamesToServe(gameIdOrFolder: string | undefined): Promise<ServedGame[]> {
  const games =
    gameIdOrFolder === undefined
      ? bundledGames()
      : [{ id: (await openGame(gameIdOrFolder)).id, folder: findGameFolder(gameIdOrFolder) }];
  return games.map(({ id, folder }) => ({ id, folder, load: () => loadSources(folder) }));
}

async function serve(games: readonly ServedGame[], askedPort: number | undefined): Promise<string> {
  const webRoot = packagePath("dist", "web");
  if (!existsSync(webRoot)) throw new CommandError('the table is not built; run "npm run build"');
  const port = askedPort ?? USUAL_PORT;
  try {
    return (await serveTable({ games, webRoot, port })).url;
  } catch (error) {
    const taken = errorCode(error) === "EADDRINUSE";
    if (taken && askedPort === undefined) return serve(games, ANY_PORT);
    const cause = taken ? "it is in use; choose another with --port" : describeCause(error);
    throw new CommandError(`cannot listen on port ${port}: ${cause}`);
  }
}

async function openBrowser(url: string): Promise<void> {
  const giveUp = (): void => tell("No browser could be opened. Visit the address yourself.");
  await open(url).then((launcher) => launcher.on("error", giveUp), giveUp);
}

async function play(gameIdOrFolder: string | undefined, options: PlayOptions): Promise<void> {
  const url = await serve(await gamesToServe(gameIdOrFolder), options.port);
  printResult(options, { url }, `The table is at ${url}`);
  tell("Press Ctrl+C to stop.");
  if (options.open) await openBrowser(url);
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("serve the table on this machine and open it in a browser")
    .argument("[game]", `${GAME_HELP} (default: all the bundled games)`)
    .option("--port <n>", `0 takes any free port (default: ${USUAL_PORT} if it is free)`, wholeNumber(0, 65535))
    .option("--no-open", "only print the address")
    .addHelpText("after", examples("play my-game --port 8080"))
    .action(play);
}
