import { copyFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { gameId, titleFrom } from "../../lang/import/new-game.ts";
import { GAME_FILE, normalise } from "../../lang/read/source-text.ts";
import { findGameFolder, packagePath } from "../../node/index.ts";
import { attempt, CommandError } from "../failure.ts";
import { openGame } from "../load.ts";
import { examples, GAME_HELP } from "../options.ts";
import { asArgument, type OutputOptions, printResult } from "../output.ts";
import { renameGame, SCHEMA_FILE } from "../rename-game.ts";

interface NewOptions extends OutputOptions {
  readonly from?: string;
}

const TEMPLATE = "skirmish";

/** The paths of a game's own files. Links are left out, as they may lead anywhere, and so is what tools keep there. */
function filesIn(root: string, folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return filesIn(root, path);
    return entry.isFile() ? [path] : [];
  });
}

function isFree(folder: string): boolean {
  const found = statSync(folder, { throwIfNoEntry: false });
  return found === undefined || (found.isDirectory() && readdirSync(folder).length === 0);
}

async function createGame(folder: string, options: NewOptions): Promise<void> {
  if (!attempt(`create ${folder}`, () => isFree(folder))) {
    throw new CommandError(`${folder} already exists and is not an empty folder; choose another name`);
  }
  const source = options.from === undefined ? packagePath("games", TEMPLATE) : findGameFolder(options.from);
  const { sources, rules } = await openGame(source);
  const folderName = basename(resolve(folder));
  const id = gameId(folderName);
  const name = titleFrom(folderName) || id;
  attempt(`create ${folder}`, () => {
    for (const path of filesIn(source)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      copyFileSync(join(source, path), join(folder, path));
    }
    // The schema is copied, not pointed at, since the package may be in a cache or on another machine.
    copyFileSync(packagePath("schema", SCHEMA_FILE), join(folder, SCHEMA_FILE));
    const text = normalise(sources.files[GAME_FILE] ?? "");
    writeFileSync(join(folder, GAME_FILE), renameGame(text, id, name, rules.about.languages));
  });
  const argument = asArgument(folder);
  const advice = `Edit it in the studio, or play it:\n  cardwright dev ${argument}\n  cardwright play ${argument}`;
  printResult(options, { ok: true, id, name, folder }, `Created "${name}" in ${folder}. ${advice}`);
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("start a game from a copy of one")
    .argument("<folder>", "a folder that is empty or does not exist yet; it names the game")
    .option("--from <game>", `${GAME_HELP} (default: ${TEMPLATE})`)
    .addHelpText("after", examples("new my-game"))
    .action(createGame);
}
