import type { Sources } from "../declarations.ts";
import { laterFormat } from "../formats.ts";
import { errorAt, type Problem, unknownName } from "../problems.ts";
import { insideFolder, isOwnModule, outsideFolder } from "./paths.ts";
import { FORMAT, gameSchema } from "./schema.ts";
import { checkShape } from "./shape.ts";
import { GAME_FILE, moduleFile, own } from "./source-text.ts";
import { child, type Mapping, namesOf, numberOf, type Tree } from "./tree.ts";
import { readYaml } from "./yaml/yaml.ts";

/** They are read from game.yaml alone, some of them before its modules are. */
const GAME_KEYS = ["id", "name", "languages", "import"];

/** Reports a file that is in a later format. */
export function refusesFormat(tree: Tree, problems: Problem[]): boolean {
  const format = child(tree, "format");
  const later = laterFormat(numberOf(format), FORMAT);
  if (format && later) problems.push(errorAt(format.at, later));
  return later !== undefined;
}

/** A file's keys and values. Undefined if nothing in it can be trusted. */
export function checkFormat(file: string, tree: Tree | undefined, problems: Problem[]): Mapping | undefined {
  if (tree === undefined) return undefined;
  if (tree.type !== "map") {
    problems.push(errorAt(tree.at, `${file} must hold keys and values, starting with "format: ${FORMAT}"`));
    return undefined;
  }
  if (refusesFormat(tree, problems)) return undefined;
  if (child(tree, "format") === undefined)
    problems.push(errorAt(tree.at, `"format" is missing; start the file with "format: ${FORMAT}"`));
  return tree;
}

/** Reads game.yaml or a module. */
export function readRuleFile(file: string, text: string, problems: Problem[]): Mapping | undefined {
  const tree = checkFormat(file, readYaml(file, text, problems), problems);
  if (tree === undefined) return undefined;
  // Cards are checked once their headings are understood, like those of any sheet.
  const pairs = tree.pairs.filter(({ key }) => key.text !== "cards");
  const faults = checkShape({ ...tree, pairs }, gameSchema, file);
  problems.push(...faults.filter(({ message }) => !message.endsWith('needs "format"')));
  return tree;
}

export interface Module {
  readonly tree: Mapping;
  /** It is in the game's folder, and so is written in the game's language. */
  readonly own: boolean;
}

/** The file that an entry of `uses` names, and its text, or else why there is none. */
function findModule(name: string, sources: Sources): { file: string; text: string } | { fault: string } {
  if (!isOwnModule(name)) {
    const text = own(sources.library, name);
    if (text !== undefined) return { file: moduleFile(name), text };
    if (name.includes("/")) return { fault: `a module of the game's own is named with its ending, as "${name}.yaml"` };
    return { fault: unknownName("library module", name, Object.keys(sources.library)) };
  }
  const file = insideFolder(name);
  if (file === undefined) return { fault: outsideFolder(name) };
  if (file === GAME_FILE) return { fault: `${GAME_FILE} is the game itself, not a module` };
  if (file.startsWith("library/"))
    return { fault: `errors in "${file}" could not be told from the library's; move it to another folder` };
  const text = own(sources.files, file);
  return text === undefined ? { fault: `the file "${file}" is not in the game's folder` } : { file, text };
}

/** The modules that a file uses, each once and after those that it uses itself. Undefined if one cannot be read. */
export function readModules(game: Mapping, sources: Sources, problems: Problem[]): Module[] | undefined {
  const modules: Module[] = [];
  const seen = new Set<string>();
  let complete = true;
  const visit = (user: Mapping): void => {
    for (const { text: name, lines } of namesOf(child(user, "uses"))) {
      const found = findModule(name, sources);
      const key = "file" in found ? found.file : name;
      if (seen.has(key)) continue;
      seen.add(key);
      if ("fault" in found) problems.push(errorAt(lines[0], found.fault));
      const tree = "file" in found ? readRuleFile(found.file, found.text, problems) : undefined;
      if (tree === undefined) {
        complete = false;
        continue;
      }
      const sheets = child(tree, "sheets");
      if (sheets !== undefined) {
        const advice = isOwnModule(name) ? `list them in ${GAME_FILE}` : 'list its cards under "cards"';
        problems.push(errorAt(sheets.at, `a ${isOwnModule(name) ? "" : "library "}module has no sheets; ${advice}`));
      }
      for (const { key } of tree.pairs.filter((pair) => GAME_KEYS.includes(pair.key.text)))
        problems.push(errorAt(key.lines[0], `a module cannot set the game's "${key.text}"; move it to ${GAME_FILE}`));
      visit(tree);
      modules.push({ tree, own: isOwnModule(name) });
    }
  };
  visit(game);
  return complete ? modules : undefined;
}
