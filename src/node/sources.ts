import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Sources } from "../lang/declarations.ts";
import { collectSources, type SourceReader } from "../lang/read/collect.ts";
import { own } from "../lang/read/source-text.ts";
import { openWorkbook } from "../lang/workbook/open.ts";
import { findGameFolder } from "./game-folders.ts";
import { packagePath } from "./package-root.ts";
import { bytesInside, filesIn, readInside } from "./read-inside.ts";

function libraryReader(): Pick<SourceReader, "module" | "moduleNames"> {
  const library = packagePath("library");
  return {
    module: (name) => readInside(library, `${name}.yaml`),
    moduleNames: () => readdirSync(library).map((file) => basename(file, ".yaml")),
  };
}

/** Reads a game's files and the library modules that it uses. Throws `GameError` if there is no such game. */
export async function loadSources(gameIdOrFolder: string): Promise<Sources> {
  const folder = findGameFolder(gameIdOrFolder);
  return collectSources({
    ...libraryReader(),
    file: (path) => readInside(folder, path),
    workbook: (path) => {
      const bytes = bytesInside(folder, path);
      return bytes && openWorkbook(bytes);
    },
    list: (inner) => filesIn(folder, inner),
  });
}

/** For a game that is not on disk yet. */
export function sourcesOf(files: Sources["files"]): Sources {
  return collectSources({ ...libraryReader(), file: (path) => own(files, path) });
}
