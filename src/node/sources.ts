import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Sources } from "../lang/declarations.ts";
import { collectSources } from "../lang/read/collect.ts";
import { openWorkbook } from "../lang/workbook/open.ts";
import { findGameFolder } from "./game-folders.ts";
import { packagePath } from "./package-root.ts";
import { bytesInside, filesIn, readInside } from "./read-inside.ts";

/** Reads a game's files and the library modules that it uses. Throws `GameError` if there is no such game. */
export async function loadSources(gameIdOrFolder: string): Promise<Sources> {
  const folder = findGameFolder(gameIdOrFolder);
  const library = packagePath("library");
  return collectSources({
    file: (path) => readInside(folder, path),
    workbook: (path) => {
      const bytes = bytesInside(folder, path);
      return bytes && openWorkbook(bytes);
    },
    list: (inner) => filesIn(folder, inner),
    module: (name) => readInside(library, `${name}.yaml`),
    moduleNames: () => readdirSync(library).map((file) => basename(file, ".yaml")),
  });
}
