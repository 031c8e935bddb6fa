import type { Sources } from "../../../lang/declarations.ts";
import { collectSources } from "../../../lang/read/collect.ts";
import type { Workbook } from "../../../lang/read/sheets/tabs.ts";
import { own } from "../../../lang/read/source-text.ts";
import { openWorkbook } from "../../../lang/workbook/open.ts";
import { textOf } from "./encoding.ts";
import type { Files } from "./project.types.ts";

/** What `loadSources` would read from a folder that held these files. */
export function sourcesOf(files: Files, library: Sources["library"]): Sources {
  return collectSources({
    file(path: string): string | undefined {
      const bytes = files.get(path);
      return bytes && textOf(bytes);
    },
    workbook(path: string): Workbook | undefined {
      const bytes = files.get(path);
      return bytes && openWorkbook(bytes);
    },
    list: (folder) =>
      [...files.keys()]
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1))
        .filter((name) => !name.includes("/")),
    module: (name) => own(library, name),
    moduleNames: () => Object.keys(library),
  });
}
