import type { Sources } from "../declarations.ts";
import { LIMITS } from "../limits.ts";
import { nearest } from "../problems.ts";
import { isGameFile, isPicture } from "./file-types.ts";
import { insideFolder, isModuleName, isOwnModule } from "./paths.ts";
import { PICTURES_FOLDER } from "./pictures.ts";
import { BOTS_FOLDER, SCRIPT_FILE } from "./scripts.ts";
import { listedSheets, sheetFormat, USUAL_SHEETS } from "./sheets/sheets.ts";
import type { Workbook } from "./sheets/tabs.ts";
import { unpack } from "./sheets/workbooks.ts";
import { GAME_FILE, moduleFile } from "./source-text.ts";
import { child, namesOf, type Pair, pairsOf, stringOf, type Tree } from "./tree.ts";
import { isWordFile } from "./word-lists.ts";
import { readYaml } from "./yaml/yaml.ts";

/** Each returns undefined for what does not exist. Neither is ever asked for a path that leaves its folder. */
export interface SourceReader {
  file(path: string): string | undefined;
  module(name: string): string | undefined;
  /** An .xlsx file, through `openWorkbook`. */
  workbook?(path: string): Workbook | undefined;
  /** Every module's name. It lets a misspelt one get a suggestion. */
  moduleNames?(): readonly string[];
  /** The names of the files in one of the game's folders. */
  list?(folder: string): readonly string[];
}

/** Exactly the files and modules that a game needs. What is missing is left out, for `readDeclarations` to report. */
export function collectSources(read: SourceReader): Sources {
  const files = new Map<string, string>();
  const library = new Map<string, string>();
  const wordLists: Pair[] = [];
  const addModules = (user: Tree | undefined): void => {
    wordLists.push(...pairsOf(child(user, "words")));
    for (const { text: name } of namesOf(child(user, "uses"))) {
      const path = isOwnModule(name) ? insideFolder(name) : undefined;
      if (path !== undefined && !files.has(path)) addModules(readYaml(path, addFile(path) ?? "", []));
      if (isOwnModule(name) || library.has(name)) continue;
      const text = isModuleName(name) ? read.module(name) : undefined;
      const guess = text === undefined ? nearest(name, read.moduleNames?.() ?? []) : undefined;
      if (guess !== undefined) library.set(guess, read.module(guess) ?? "");
      if (text === undefined) continue;
      library.set(name, text);
      addModules(readYaml(moduleFile(name), text, []));
    }
  };
  // Once the game is too large, no more is read: what there is will be refused.
  let room: number = LIMITS.characters;
  const keep = (path: string, text: string): void => {
    if (!files.has(path)) room -= text.length;
    files.set(path, text);
  };
  const addFile = (path: string): string | undefined => {
    const text = room < 0 ? undefined : read.file(path);
    if (text !== undefined) keep(path, text);
    return text;
  };
  const addWorkbook = (path: string, tabs: readonly (string | undefined)[]): void => {
    const book = room < 0 ? undefined : read.workbook?.(path);
    for (const [name, text] of book ? unpack(path, book, tabs) : []) keep(name, text);
  };
  const text = addFile(GAME_FILE);
  const game = text === undefined ? undefined : readYaml(GAME_FILE, text, []);
  if (game !== undefined) {
    addModules(game);
    for (const { value } of wordLists) {
      const path = insideFolder(stringOf(child(value, "list")) ?? "");
      if (path !== undefined && isWordFile(path)) addFile(path);
    }
    const scripts = (read.list?.(BOTS_FOLDER) ?? []).map((name) => `${BOTS_FOLDER}/${name}`);
    for (const path of scripts.sort()) if (SCRIPT_FILE.test(path)) addFile(path);
    const sheets = listedSheets(game)?.map(({ file, tab }) => ({ path: insideFolder(file.text), tab: tab?.text }));
    for (const path of sheets ? new Set(sheets.map((sheet) => sheet.path)) : USUAL_SHEETS) {
      if (path === undefined || sheetFormat(path) === undefined) continue;
      const tabs = sheets?.filter((sheet) => sheet.path === path).map(({ tab }) => tab) ?? [undefined];
      if (sheetFormat(path) === "workbook") addWorkbook(path, tabs);
      else addFile(path);
      if (sheets === undefined && files.has(path)) break;
    }
  }
  const pictures = (read.list?.(PICTURES_FOLDER) ?? [])
    .map((name) => `${PICTURES_FOLDER}/${name}`)
    .filter((path) => isPicture(path) && isGameFile(path))
    .sort();
  const texts = { files: Object.fromEntries(files), library: Object.fromEntries(library) };
  return pictures.length === 0 ? texts : { ...texts, pictures };
}
