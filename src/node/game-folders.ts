import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { nearest } from "../lang/problems.ts";
import { GAME_FILE } from "../lang/read/source-text.ts";
import { fileError } from "./file-errors.ts";
import { packagePath } from "./package-root.ts";

export interface BundledGame {
  readonly id: string;
  readonly folder: string;
}

function holdsGame(folder: string): boolean {
  return existsSync(join(folder, GAME_FILE));
}

export function bundledGames(): BundledGame[] {
  return readdirSync(packagePath("games"))
    .sort()
    .map((id) => ({ id, folder: packagePath("games", id) }))
    .filter(({ folder }) => holdsGame(folder));
}

/** The absolute folder of a game. A designer's own folder wins over a bundled game of the same name. */
export function findGameFolder(gameIdOrFolder: string): string {
  if (holdsGame(gameIdOrFolder)) return resolve(gameIdOrFolder);
  if (basename(gameIdOrFolder) === GAME_FILE && existsSync(gameIdOrFolder)) return resolve(gameIdOrFolder, "..");
  const games = bundledGames();
  const bundled = games.find(({ id }) => id === gameIdOrFolder);
  if (bundled) return bundled.folder;

  const file = join(gameIdOrFolder, GAME_FILE);
  if (existsSync(gameIdOrFolder)) {
    throw fileError(file, `"${gameIdOrFolder}" is not a game: a game is a folder that has a ${GAME_FILE}`);
  }
  const ids = games.map(({ id }) => id);
  const guess = nearest(gameIdOrFolder, ids);
  const hint = guess === undefined ? `the bundled games are: ${ids.join(", ")}` : `did you mean "${guess}"?`;
  throw fileError(file, `there is no folder or bundled game called "${gameIdOrFolder}"; ${hint}`);
}
