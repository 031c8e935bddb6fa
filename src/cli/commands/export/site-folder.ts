// The folder that a site is exported to. A list in it says which files are the export's, and no other is ever touched.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { laterJsonFormat } from "../../../lang/formats.ts";
import { insideFolder } from "../../../lang/read/paths.ts";
import type { Files } from "../../../publish/site.ts";

const LIST = "cardwright-export.json";
const FORMAT = 1;

const listSchema = z.object({
  format: z.literal(FORMAT),
  game: z.string(),
  files: z.array(z.string().check(z.refine((path) => insideFolder(path) === path))),
});

/** Undefined if the folder has no list that can be read. Throws for one in a later format. */
function readList(folder: string): z.infer<typeof listSchema> | undefined {
  let text = "";
  try {
    text = readFileSync(join(folder, LIST), "utf8");
    return listSchema.parse(JSON.parse(text));
  } catch {
    const later = laterJsonFormat(text, FORMAT);
    if (later) throw new Error(`${LIST}: ${later}`);
    return undefined;
  }
}

/** The files of an earlier export of this game. Throws if the folder is anything else, and is not empty. */
function earlierFiles(folder: string, game: string): readonly string[] {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found?.isDirectory() === false) throw new Error("it is a file, not a folder");
  // Hidden files, such as those of a repository that was made for the site, are no sign of other work.
  if (found === undefined || readdirSync(folder).every((name) => name.startsWith("."))) return [];
  const list = readList(folder);
  if (list === undefined) throw new Error("it is not empty, and not an earlier export; choose a new folder");
  if (list.game !== game) throw new Error(`it holds an export of "${list.game}"; choose a new folder`);
  return list.files;
}

function checkPath(folder: string, path: string, isOwn: boolean): void {
  const parts = path.split("/");
  for (const depth of parts.keys()) {
    const inner = parts.slice(0, depth + 1).join("/");
    const found = lstatSync(join(folder, inner), { throwIfNoEntry: false });
    if (found === undefined) return;
    const fits = inner === path ? isOwn && found.isFile() : found.isDirectory();
    if (!fits) throw new Error(`"${inner}" in it is not the export's own; move it away`);
  }
}

/** Changes nothing unless the whole site can be written. */
export function writeSite(folder: string, game: string, files: Files): void {
  const earlier = new Set(earlierFiles(folder, game));
  const all = new Set([...earlier, ...files.keys()]);
  for (const path of all) checkPath(folder, path, earlier.has(path));
  checkPath(folder, LIST, true);
  const writeList = (paths: Iterable<string>): void =>
    writeFileSync(join(folder, LIST), `${JSON.stringify({ format: FORMAT, game, files: [...paths] }, undefined, 2)}\n`);
  mkdirSync(folder, { recursive: true });
  // First with the old files and the new, so that an export that is cut short can be run again.
  writeList(all);
  for (const path of earlier) rmSync(join(folder, path), { force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  writeList(files.keys());
}
