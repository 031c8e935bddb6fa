import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The nearest folder above this file that has a package.json, so that it is the same from `src/` and from `dist/`. */
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json"))) {
    const parent = dirname(folder);
    if (parent === folder) throw new Error("cannot find the folder that Cardwright is installed in");
    folder = parent;
  }
  return folder;
}

/** The path of a file that ships with Cardwright. */
export function packagePath(...parts: string[]): string {
  return join(findPackageRoot(), ...parts);
}
