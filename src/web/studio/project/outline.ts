import type { Sources } from "../../../lang/declarations.ts";
import { LANGUAGE_CODE } from "../../../lang/read/fields.ts";
import { insideFolder } from "../../../lang/read/paths.ts";
import { listedSheets, sheetFormat, USUAL_SHEETS } from "../../../lang/read/sheets/sheets.ts";
import { isTabFile } from "../../../lang/read/sheets/tabs.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { child, namesOf } from "../../../lang/read/tree.ts";
import { readYaml } from "../../../lang/read/yaml/yaml.ts";
import type { Outline, SheetOutline } from "./project.types.ts";

/** Undefined only if game.yaml is not YAML, so that a game with mistakes still has its sheets. */
export function outlineOf({ files, library }: Sources): Outline | undefined {
  const game = readYaml(GAME_FILE, files[GAME_FILE] ?? "", []);
  if (game === undefined) return undefined;
  const paths = Object.keys(files);
  const listed = listedSheets(game)?.map(({ file, columns }) => ({ path: insideFolder(file.text) ?? "", columns }));
  const named = listed ?? USUAL_SHEETS.map((path) => ({ path, columns: new Map<string, string>() }));
  const inline = paths.filter((path) => sheetFormat(path) === "yaml" && /^cards\s*:/m.test(files[path] ?? ""));
  const sheets = [...named, ...inline.map((path) => ({ path, columns: new Map<string, string>() }))].flatMap(
    ({ path, columns }): SheetOutline[] =>
      paths
        .filter((file) => (sheetFormat(path) === "workbook" ? file.startsWith(`${path}#`) : file === path))
        .map((file) => ({ file, columns, ...(isTabFile(file) && { tab: files[file] ?? "" }) })),
  );
  const codes = namesOf(child(game, "languages")).map(({ text }) => text);
  const [first = "en", ...others] = new Set(codes.filter((code) => LANGUAGE_CODE.test(code)));
  return {
    sheets: sheets.filter(({ file }, index) => sheets.findIndex((other) => other.file === file) === index),
    languages: [first, ...others],
    modules: Object.keys(library),
  };
}
