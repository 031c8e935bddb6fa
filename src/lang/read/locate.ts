// Finds where a part of a section is written, once the section has been merged into plain data.
import type { Sources } from "../declarations.ts";
import { type Place, startOf } from "../problems.ts";
import { isOwnModule } from "./paths.ts";
import { GAME_FILE, moduleFile } from "./source-text.ts";
import { itemsOf, pairAt, type Tree } from "./tree.ts";
import { readYaml } from "./yaml/yaml.ts";

/** Keys, and indexes in lists. */
export type Path = readonly (string | number)[];

/** With `inKey`, the place of the key at the end of the path, and not of its value. */
export type Locate = (path: Path, inKey: boolean) => Place;

/** As far along the path as the file goes, and how many steps are left there. */
function follow(tree: Tree, [step, ...rest]: Path, inKey: boolean): { at: Place; left: number } {
  if (step === undefined) return { at: tree.at, left: 0 };
  const pair = typeof step === "string" ? pairAt(tree, step) : undefined;
  const inner = typeof step === "number" ? itemsOf(tree)[step] : pair?.value;
  if (inner === undefined) return { at: tree.at, left: rest.length + 1 };
  return pair && inKey && rest.length === 0 ? { at: pair.key.lines[0], left: 0 } : follow(inner, rest, inKey);
}

function treesOf({ files, library }: Sources): Tree[] {
  const own = new Set([GAME_FILE, ...Object.keys(files).filter(isOwnModule)]);
  return [
    ...[...own].flatMap((file) => readYaml(file, files[file] ?? "", []) ?? []),
    ...Object.entries(library).flatMap(([name, text]) => readYaml(moduleFile(name), text, []) ?? []),
  ];
}

/** A section may be spread over the game and its modules, and the file that has most of the path wins. */
export function locatorIn(sources: Sources, section: string): Locate {
  // The files are read again only once there is something to place.
  let trees: readonly Tree[] | undefined;
  return (path, inKey) => {
    trees ??= treesOf(sources);
    const found = trees.map((tree) => follow(tree, [section, ...path], inKey));
    return found.sort((one, other) => one.left - other.left)[0]?.at ?? startOf(GAME_FILE);
  };
}
