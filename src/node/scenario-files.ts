import { fileError } from "./file-errors.ts";
import { findGameFolder } from "./game-folders.ts";
import { filesIn, readInside } from "./read-inside.ts";

/** The text of a game's scenario files, by path inside its folder, in the order of their names. */
export function loadScenarioFiles(gameIdOrFolder: string): Record<string, string> {
  const folder = findGameFolder(gameIdOrFolder);
  const names = filesIn(folder, "tests").filter((name) => /^[^.].*\.ya?ml$/i.test(name));
  const files: Record<string, string> = {};
  for (const path of names.sort().map((name) => `tests/${name}`)) {
    const text = readInside(folder, path);
    if (text === undefined) throw fileError(path, `cannot read "${path}": it links to a file that is missing`);
    files[path] = text;
  }
  return files;
}
