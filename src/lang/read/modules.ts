import type { Sources } from "../declarations.ts";
import { errorAt, type Problem, unknownName } from "../problems.ts";
import { FORMAT, gameSchema } from "./schema.ts";
import { checkShape } from "./shape.ts";
import { moduleFile, own } from "./source-text.ts";
import { child, type Mapping, namesOf, numberOf, type Tree } from "./tree.ts";
import { readYaml } from "./yaml.ts";

/** A file's keys and values. Undefined if nothing in it can be trusted. */
export function checkFormat(file: string, tree: Tree | undefined, problems: Problem[]): Mapping | undefined {
  if (tree === undefined) return undefined;
  if (tree.type !== "map") {
    problems.push(errorAt(tree.at, `${file} must hold keys and values, starting with "format: ${FORMAT}"`));
    return undefined;
  }
  const format = child(tree, "format");
  const version = numberOf(format) ?? FORMAT;
  if (format !== undefined && Number.isInteger(version) && version > FORMAT) {
    problems.push(
      errorAt(
        format.at,
        `this file is in format ${version}, and this Cardwright reads format ${FORMAT}; update Cardwright`,
      ),
    );
    return undefined;
  }
  if (format === undefined)
    problems.push(errorAt(tree.at, `"format" is missing; start the file with "format: ${FORMAT}"`));
  return tree;
}

/** Reads game.yaml or a library module. */
export function readRuleFile(file: string, text: string, problems: Problem[]): Mapping | undefined {
  const tree = checkFormat(file, readYaml(file, text, problems), problems);
  if (tree === undefined) return undefined;
  // Cards are checked once their headings are understood, like those of any sheet.
  const pairs = tree.pairs.filter(({ key }) => key.text !== "cards");
  const faults = checkShape({ ...tree, pairs }, gameSchema, file);
  problems.push(...faults.filter(({ message }) => !message.endsWith('needs "format"')));
  return tree;
}

/** The modules that a file uses, each once and after those that it uses itself. Undefined if one cannot be read. */
export function readModules(game: Mapping, sources: Sources, problems: Problem[]): Mapping[] | undefined {
  const modules: Mapping[] = [];
  const seen = new Set<string>();
  let complete = true;
  const visit = (user: Mapping): void => {
    for (const { text: name, lines } of namesOf(child(user, "uses"))) {
      if (seen.has(name)) continue;
      seen.add(name);
      const text = own(sources.library, name);
      if (text === undefined)
        problems.push(errorAt(lines[0], unknownName("library module", name, Object.keys(sources.library))));
      const module = text === undefined ? undefined : readRuleFile(moduleFile(name), text, problems);
      if (module === undefined) {
        complete = false;
        continue;
      }
      const sheets = child(module, "sheets");
      if (sheets !== undefined)
        problems.push(errorAt(sheets.at, 'a library module has no sheets; list its cards under "cards"'));
      visit(module);
      modules.push(module);
    }
  };
  visit(game);
  return complete ? modules : undefined;
}
